//! The values that splitting a heap in two can leave, found only as far as they are needed.

use std::array::from_fn;

/// Marking a split's value is a store, while testing splits for one value takes a vector
/// instruction for eight of them. So a round marks few splits and tests many.
const MARKED_PER_ROUND: usize = 32;
const TESTED_PER_ROUND: usize = 256;
/// With no rare list, this many splits are marked at once for each possible value: until then, most
/// values are still missing.
const MARKED_PER_VALUE: usize = 12;
/// This many more are marked then, so that a small heap is finished at once.
const MARKED_AT_LEAST: usize = 64;
/// Splits are read this many at a time before any is marked, so that no load waits for a store.
const BATCH: usize = 8;

/// The Grundy values so far, kept in both directions so that both parts of successive splits lie
/// at ascending addresses.
pub(super) struct Values {
    pub(super) forward: Vec<u16>,
    /// Filled from the end.
    backward: Vec<u16>,
}

impl Values {
    #[inline]
    pub(super) fn new() -> Self {
        Self { forward: Vec::new(), backward: Vec::new() }
    }

    /// Makes room for `n` values in all.
    #[inline]
    pub(super) fn make_room(&mut self, n: usize) {
        self.backward.clear();
        self.backward.resize(n - self.forward.len(), 0);
        self.backward.extend(self.forward.iter().rev());
    }

    #[inline]
    pub(super) fn push(&mut self, value: u16) {
        self.forward.push(value);
        let at = self.backward.len() - self.forward.len();
        self.backward[at] = value;
    }

    /// Item i is the value of the heap `total - i`.
    #[inline]
    fn down_from(&self, total: usize) -> &[u16] {
        &self.backward[self.backward.len() - 1 - total..]
    }
}

/// The splits of one total into `left` and `total - left`, for `left` in `1..=total / 2`.
#[derive(Clone, Default)]
pub(super) struct Splits {
    pub(super) total: usize,
    /// By value: whether a split is known to leave it. The length is a power of two.
    pub(super) seen: Vec<bool>,
    /// The last index of `seen`.
    largest: u16,
    /// Splits with `left <= marked` are in `seen`.
    marked: usize,
    /// Splits with `left <= tested` do not leave the value now searched for.
    tested: usize,
}

impl Splits {
    /// Starts on `total` by marking the splits that have a `rare` (heap, value) as a part, or the
    /// first splits if there is no such list.
    #[inline]
    pub(super) fn start(
        &mut self,
        total: usize,
        width: usize,
        rare: Option<&[(usize, u16)]>,
        values: &Values,
    ) {
        (self.total, self.marked, self.largest) = (total, 0, (width - 1) as u16);
        self.seen.clear();
        self.seen.resize(width, false);
        let Some(rare) = rare else {
            return self.mark(MARKED_PER_VALUE * width + MARKED_AT_LEAST, values);
        };
        let too_large = rare.iter().rev().take_while(|&&(heap, _)| heap >= total).count();
        let others = values.down_from(total);
        let sum = |&(heap, value): &(usize, u16)| value ^ others[heap];
        let batches = rare[..rare.len() - too_large].chunks_exact(BATCH);
        batches.remainder().iter().map(|part| [sum(part)]).for_each(self.marker());
        batches.map(|parts| from_fn(|i| sum(&parts[i]))).for_each(self.marker::<BATCH>());
    }

    /// Begins a search for one value.
    #[inline]
    pub(super) fn rewind(&mut self) {
        self.tested = self.marked;
    }

    /// One round of the search for a split that leaves `value`; `None` if it needs another.
    #[inline]
    pub(super) fn search(&mut self, value: usize, values: &Values) -> Option<bool> {
        if self.tested == self.total / 2 {
            return Some(self.seen[value]);
        }
        // Marking is wasted on this value, but saves work in the searches for later ones.
        self.mark(MARKED_PER_ROUND, values);
        self.tested = self.tested.max(self.marked);
        if !self.seen[value] {
            let (lefts, rights) = self.parts(self.tested, TESTED_PER_ROUND, values);
            let hit = |(left, right)| u16::from(left ^ right == value as u16).wrapping_neg();
            let parts = lefts.iter().copied().zip(rights.iter().copied());
            self.seen[value] = parts.map(hit).fold(0, |hits, hit| hits | hit) != 0;
            self.tested += lefts.len();
        }
        self.seen[value].then_some(true)
    }

    /// Marks the next `count` splits, or as many as are left.
    #[inline(always)]
    fn mark(&mut self, count: usize, values: &Values) {
        let (lefts, rights) = self.parts(self.marked, count, values);
        self.marked += lefts.len();
        let (lefts, rights) = (lefts.chunks_exact(BATCH), rights.chunks_exact(BATCH));
        let odd_ones = lefts.remainder().iter().zip(rights.remainder());
        odd_ones.map(|(a, b)| [a ^ b]).for_each(self.marker());
        lefts.zip(rights).map(|(a, b)| from_fn(|i| a[i] ^ b[i])).for_each(self.marker::<BATCH>());
    }

    /// Marks the values that some splits leave.
    #[inline(always)]
    fn marker<const N: usize>(&mut self) -> impl FnMut([u16; N]) + '_ {
        // The AND changes no value, but shows the compiler that none is out of bounds.
        let (seen, largest) = (&mut self.seen[..=usize::from(self.largest)], self.largest);
        move |sums| sums.iter().for_each(|&sum| seen[usize::from(sum & largest)] = true)
    }

    /// The values of both parts of up to `count` splits, after the first `done`.
    #[inline]
    fn parts<'a>(&self, done: usize, count: usize, values: &'a Values) -> (&'a [u16], &'a [u16]) {
        let lefts = done + 1..(done + count).min(self.total / 2) + 1;
        (&values.forward[lefts.clone()], &values.down_from(self.total)[lefts])
    }
}
