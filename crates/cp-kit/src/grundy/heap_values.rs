//! The values of a heap game, for heaps of any size.

use super::nim::{nim_sum, part_to_lower};
use super::period::Period;

/// The values of the heaps up to some largest one, or of fewer and their proven period.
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
        nim_sum(heaps.iter().map(|&heap| self.get(heap)))
    }

    /// The index of the heap of a winning move, and the value that the move must leave.
    #[inline]
    pub(super) fn heap_to_lower(&self, heaps: &[usize]) -> Option<(usize, usize)> {
        part_to_lower(heaps.iter().map(|&heap| self.get(heap)))
    }
}
