//! The values that splitting a heap in two can leave, found only as far as they are needed.

/// Marking a split's value is a store, while testing splits for one value takes a vector
/// instruction for eight of them. So a round marks few splits and tests many.
const MARKED_A_ROUND: usize = 32;
const TESTED_A_ROUND: usize = 512;
/// Testing starts once this many splits are marked for each possible value.
const MARKED_A_VALUE: usize = 2;

/// The Grundy values so far, kept in both directions so that both parts of successive splits lie
/// at ascending addresses.
pub(super) struct Values {
    pub(super) forward: Vec<u16>,
    /// Filled from the end.
    backward: Vec<u16>,
}

impl Values {
    pub(super) fn new() -> Self {
        Self { forward: Vec::new(), backward: Vec::new() }
    }

    /// Makes room for `n` values in all.
    pub(super) fn make_room(&mut self, n: usize) {
        self.backward.clear();
        self.backward.resize(n - self.forward.len(), 0);
        self.backward.extend(self.forward.iter().rev());
    }

    pub(super) fn push(&mut self, value: u16) {
        self.forward.push(value);
        let at = self.backward.len() - self.forward.len();
        self.backward[at] = value;
    }

    /// Item i is the value of the heap `total - i`.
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
    /// Splits with `left <= marked` are in `seen`.
    marked: usize,
    /// Splits with `left <= tested` do not leave the value now searched for.
    tested: usize,
}

impl Splits {
    /// Starts on `total`, and marks each split that has one of the `rare` (heap, value) as a part.
    pub(super) fn start(
        &mut self,
        total: usize,
        width: usize,
        rare: &[(usize, u16)],
        values: &Values,
    ) {
        (self.total, self.marked) = (total, 0);
        self.seen.clear();
        self.seen.resize(width, false);
        let (seen, others) = (&mut self.seen[..width], values.down_from(total));
        let too_large = rare.iter().rev().take_while(|&&(heap, _)| heap >= total).count();
        for &(heap, value) in &rare[..rare.len() - too_large] {
            seen[usize::from(value ^ others[heap])] = true;
        }
    }

    /// Begins a search for one value.
    pub(super) fn rewind(&mut self) {
        self.tested = 0;
    }

    /// One round of the search for a split that leaves `value`; `None` if it needs another.
    #[inline]
    pub(super) fn search(&mut self, value: usize, values: &Values) -> Option<bool> {
        let half = self.total / 2;
        let (lefts, rights) = (&values.forward[1..=half], &values.down_from(self.total)[1..=half]);
        let next = |from: usize, count: usize| {
            let end = half.min(from + count);
            (lefts[from..end].iter().zip(&rights[from..end]).map(|(left, right)| left ^ right), end)
        };
        self.tested = self.tested.max(self.marked);
        if self.tested == half {
            return Some(self.seen[value]);
        }
        let (seen, (sums, end)) = (&mut self.seen[..], next(self.marked, MARKED_A_ROUND));
        let last = seen.len() - 1;
        sums.for_each(|sum| seen[usize::from(sum) & last] = true);
        self.marked = end;
        // Early on most splits bring a new value, and marking them serves later searches too.
        if !seen[value] && self.marked >= MARKED_A_VALUE * seen.len() {
            let (sums, end) = next(self.tested, TESTED_A_ROUND);
            seen[value] = sums.fold(false, |found, sum| found | (sum == value as u16));
            self.tested = end;
        }
        seen[value].then_some(true)
    }
}
