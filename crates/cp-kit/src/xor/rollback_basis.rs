//! A basis whose latest insertions can be taken back.

use super::basis::XorBasis;
use crate::union_find::undo::{Rollback, check_time};

/// The span of 64-bit words, with undo, the latest insertion first.
///
/// A call takes O(rank), and `undo` O(1). Every call of `insert` counts as a step, even one that
/// adds nothing, so a search can pair it with one `undo`.
///
/// # Panics
/// If a time is later than the present.
///
/// ```
/// let mut basis = cp_kit::xor::RollbackBasis::new();
/// basis.insert(0b011);
/// let before = basis.time();
/// basis.insert(0b110);
/// assert!(basis.contains(0b101));
/// basis.rollback(before);
/// assert_eq!((basis.rank(), basis.max_xor(0b100)), (1, 0b111));
/// ```
///
/// Used by `problems/cf938g-shortest-path-queries`.
#[derive(Clone, Debug, Default)]
pub struct RollbackBasis {
    /// No vector has the highest bit of an earlier one, so an insertion changes no earlier vector.
    vectors: Vec<u64>,
    /// For each vector, the time just after its insertion.
    added_at: Vec<usize>,
    time: usize,
}

impl RollbackBasis {
    /// The basis of no values.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `value`, and returns whether the span grew.
    #[inline]
    pub fn insert(&mut self, value: u64) -> bool {
        let vector = self.min_xor(value);
        self.time += 1;
        if vector != 0 {
            self.vectors.push(vector);
            self.added_at.push(self.time);
        }
        vector != 0
    }

    /// Takes back the latest call of `insert`. Returns false if none is left.
    #[inline]
    pub fn undo(&mut self) -> bool {
        self.time.checked_sub(1).map(|before| self.rollback(before)).is_some()
    }

    /// The number of calls of `insert` that have not been undone.
    #[inline]
    pub fn time(&self) -> usize {
        self.time
    }

    /// Undoes insertions until [`time`](Self::time) is `time`.
    #[inline]
    pub fn rollback(&mut self, time: usize) {
        check_time(time, self.time);
        while self.added_at.last() > Some(&time) {
            self.added_at.pop();
            self.vectors.pop();
        }
        self.time = time;
    }

    /// Whether some subset, perhaps the empty one, XORs to `value`.
    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        self.min_xor(value) == 0
    }

    /// The dimension, at most 64.
    #[inline]
    pub fn rank(&self) -> usize {
        self.vectors.len()
    }

    /// The smallest `member ^ value` over the span.
    #[inline]
    pub fn min_xor(&self, value: u64) -> u64 {
        self.vectors.iter().fold(value, |least, vector| least.min(least ^ vector))
    }

    /// The greatest `member ^ value` over the span.
    #[inline]
    pub fn max_xor(&self, value: u64) -> u64 {
        !self.min_xor(!value)
    }

    /// `rank` independent members of the span.
    #[inline]
    pub fn vectors(&self) -> impl Iterator<Item = u64> + '_ {
        self.vectors.iter().copied()
    }

    /// The span, for every other question. O(rank²).
    #[inline]
    pub fn basis(&self) -> XorBasis {
        self.vectors().collect()
    }
}

impl Rollback for RollbackBasis {
    type Time = usize;

    #[inline]
    fn time(&self) -> usize {
        self.time
    }

    #[inline]
    fn rollback(&mut self, time: usize) {
        self.rollback(time);
    }
}
