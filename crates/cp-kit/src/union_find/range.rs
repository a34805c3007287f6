//! Union-find that merges two ranges element by element.

use super::plain::UnionFind;
use std::ops::Range;

/// A range-parallel union-find: one call merges `a + i` with `b + i` for every `i` of a range.
///
/// It keeps a union-find of the blocks of each length 4^k, and passes a merge down to the four
/// quarters only when it joins two blocks. So q merges take O((q + n log n) α(n)) in all, in
/// about 2n log₂ n bytes. Questions cost what they do in [`UnionFind`].
///
/// # Panics
/// If an element or a range is outside `0..n`, two ranges differ in length, or `n` is above
/// [`UnionFind::MAX_LEN`].
///
/// ```
/// // A string of 7 letters has period 3. How many letters can be chosen freely?
/// let mut letters = cp_kit::union_find::RangeUnionFind::new(7);
/// letters.merge(0..4, 3..7);
/// assert_eq!(letters.count(), 3);
/// assert!(letters.same(0, 6));
/// ```
///
/// Used by `problems/lc-range-parallel-unionfind`.
#[derive(Clone, Debug)]
pub struct RangeUnionFind {
    /// Level k has an element for each block of length 4^k, named by its start.
    levels: Vec<UnionFind>,
    /// The (level, start, start) of blocks still to merge. Empty between calls.
    pending: Vec<(u32, usize, usize)>,
}

impl RangeUnionFind {
    /// Makes `n` sets of one element each, in O(n log n).
    #[inline]
    pub fn new(n: usize) -> Self {
        let top = n.checked_ilog(4).unwrap_or(0);
        let levels = (0..=top).map(|k| UnionFind::new(n - (4usize.pow(k) - 1))).collect();
        Self { levels, pending: Vec::new() }
    }

    /// Joins the sets of the i-th elements of `a` and `b` for every i; false if nothing changed.
    ///
    /// The ranges may overlap or be empty.
    #[inline]
    pub fn merge(&mut self, a: Range<usize>, b: Range<usize>) -> bool {
        self.merge_with(a, b, |_, _| {})
    }

    /// [`merge`](Self::merge), calling `on_join(kept, absorbed)` with the two leaders each time
    /// that two sets become one: at most n - 1 times over all calls.
    pub fn merge_with(
        &mut self,
        a: Range<usize>,
        b: Range<usize>,
        mut on_join: impl FnMut(usize, usize),
    ) -> bool {
        let n = self.len();
        for range in [&a, &b] {
            assert!(range.start <= range.end && range.end <= n, "{range:?} is no range in 0..{n}");
        }
        assert!(a.len() == b.len(), "the ranges {a:?} and {b:?} differ in length");
        let Some(top) = a.len().checked_ilog2().map(|bits| bits / 2) else { return false };

        // Up to four blocks cover a range; the last may overlap the one before.
        let block = 1 << (2 * top);
        let last = a.len() - block;
        let offsets = (0..last).step_by(block).chain([last]);
        self.pending.extend(offsets.map(|i| (top, a.start + i, b.start + i)));

        let before = self.count();
        while let Some((level, a, b)) = self.pending.pop() {
            let Some((kept, absorbed)) = self.levels[level as usize].join(a, b) else { continue };
            if let Some(below) = level.checked_sub(1) {
                let offsets = (0..4).map(|quarter| quarter << (2 * below));
                self.pending.extend(offsets.map(|i| (below, a + i, b + i)));
            } else {
                on_join(kept, absorbed);
            }
        }
        self.count() < before
    }

    /// Whether `a` and `b` are in one set.
    #[inline]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.levels[0].same(a, b)
    }

    /// The element that stands for `a`'s set until that set is next merged.
    #[inline]
    pub fn leader(&mut self, a: usize) -> usize {
        self.levels[0].leader(a)
    }

    /// The number of elements in `a`'s set.
    #[inline]
    pub fn size(&mut self, a: usize) -> usize {
        self.levels[0].size(a)
    }

    /// The number of sets, in O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.levels[0].count()
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.levels[0].len()
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.levels[0].is_empty()
    }

    /// The sets, in the order of [`UnionFind::groups`]. O(n).
    #[inline]
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        self.levels[0].groups()
    }
}
