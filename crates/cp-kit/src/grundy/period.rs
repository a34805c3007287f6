//! Sequences that repeat from some point on, as the values of a heap game do.

/// Says of a sequence that `g[n + length] == g[n]` for every `n >= start`.
///
/// ```
/// let kayles = cp_kit::grundy::Octal::new("0.77");
/// let period = kayles.period(1000).unwrap();
/// let values = kayles.values(period.start + period.length);
/// assert_eq!(values[period.reduce(10u64.pow(18))], 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// The pre-period: the first index from which the sequence repeats.
    pub start: usize,
    /// The number of terms that repeat.
    pub length: usize,
}

impl Period {
    /// An index below `start + length` with the same term as `index`. O(1).
    ///
    /// # Panics
    /// If `length` is 0.
    #[inline]
    pub fn reduce(self, index: u64) -> usize {
        assert!(self.length > 0, "a period's length must be positive");
        match index.checked_sub(self.start as u64) {
            Some(past) => self.start + (past % self.length as u64) as usize,
            None => index as usize,
        }
    }
}

/// For each length in `1..terms.len()`, the smallest start from which `terms` repeats with it.
/// O(n) in all: it is the Z algorithm, run from the end.
pub(crate) fn periods<T: PartialEq>(terms: &[T]) -> impl Iterator<Item = Period> + '_ {
    let n = terms.len();
    // `matched[shift]` terms at the end equal those `shift` places before them.
    let mut matched = vec![n];
    // Of all matches so far, the one at `best` reaches furthest: `reach` terms from the end.
    let (mut best, mut reach) = (0, 0usize);
    (1..n).map(move |length| {
        let mut run = if length < reach { matched[length - best].min(reach - length) } else { 0 };
        while length + run < n && terms[n - 1 - run] == terms[n - 1 - run - length] {
            run += 1;
        }
        if length + run > reach {
            (best, reach) = (length, length + run);
        }
        matched.push(run);
        Period { start: n - length - run, length }
    })
}

/// The values of a heap game: those of the first heaps, and their period if it is proven.
pub(super) struct HeapValues {
    pub(super) known: Vec<usize>,
    pub(super) period: Option<Period>,
}

impl HeapValues {
    /// The limit below which all of `heaps` lie.
    #[inline]
    pub(super) fn limit(heaps: &[usize]) -> usize {
        heaps.iter().max().map_or(0, |largest| largest.saturating_add(1))
    }

    #[inline]
    pub(super) fn get(&self, heap: usize) -> usize {
        self.known[self.period.map_or(heap, |period| period.reduce(heap as u64))]
    }

    #[inline]
    pub(super) fn sum(&self, heaps: &[usize]) -> usize {
        heaps.iter().fold(0, |sum, &heap| sum ^ self.get(heap))
    }

    /// The index of the heap of a winning move, and the value that the move must leave.
    #[inline]
    pub(super) fn heap_to_lower(&self, heaps: &[usize]) -> Option<(usize, usize)> {
        let sum = self.sum(heaps);
        let mut values = heaps.iter().map(|&heap| self.get(heap)).enumerate();
        let (index, value) = values.find(|&(_, value)| value ^ sum < value)?;
        Some((index, value ^ sum))
    }
}
