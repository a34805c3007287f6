//! Pairs of one state from each half, under a bound.

use crate::seed::{mix, run_seed};
use std::ops::{Bound, Range, RangeBounds};

/// All pairs of one state from each of two halves, ordered by a total: their sum, their product, or
/// any other `combine` that never gets smaller when a state gets greater.
///
/// Building sorts the halves. With m states, a query takes O(m) calls of `combine`, and
/// [`kth`](Self::kth) an expected O(m log m). A total is any ordered value. Where it could
/// overflow, saturate it.
///
/// ```
/// let products = cp_kit::mitm::Pairs::new(vec![4, 1, 2], vec![1, 9, 3], |a, b| a * b);
/// assert_eq!(products.count(..=6), 5);
/// assert_eq!((products.max_at_most(17), products.kth(5)), (Some(12), Some(9)));
/// assert_eq!(products.pair(18), Some((&2, &9)));
/// ```
///
/// Used by `problems/abc300g-p-smooth-number`.
#[derive(Clone, Debug)]
pub struct Pairs<L, R, F> {
    left: Vec<L>,
    right: Vec<R>,
    combine: F,
}

impl<L: Ord, R: Ord, K: Ord, F: Fn(&L, &R) -> K> Pairs<L, R, F> {
    /// Either half may be empty, and equal states all count.
    pub fn new(mut left: Vec<L>, mut right: Vec<R>, combine: F) -> Self {
        left.sort_unstable();
        right.sort_unstable();
        Self { left, right, combine }
    }

    /// The number of pairs whose total lies in `range`.
    pub fn count(&self, range: impl RangeBounds<K>) -> u64 {
        let count = |fits: &dyn Fn(&K) -> bool| self.ends(fits).map(|end| end as u64).sum::<u64>();
        let too_small = match range.start_bound() {
            Bound::Included(low) => count(&|total| total < low),
            Bound::Excluded(low) => count(&|total| total <= low),
            Bound::Unbounded => 0,
        };
        let not_too_large = match range.end_bound() {
            Bound::Included(high) => count(&|total| total <= high),
            Bound::Excluded(high) => count(&|total| total < high),
            Bound::Unbounded => self.left.len() as u64 * self.right.len() as u64,
        };
        not_too_large.saturating_sub(too_small)
    }

    /// The greatest total that is at most `cap`.
    pub fn max_at_most(&self, cap: K) -> Option<K> {
        self.partners(cap).filter_map(|(l, rights)| Some((self.combine)(l, rights.last()?))).max()
    }

    /// The smallest total that is at least `floor`.
    pub fn min_at_least(&self, floor: K) -> Option<K> {
        let rows = self.left.iter().zip(self.ends(|total| *total < floor));
        rows.filter_map(|(l, end)| Some((self.combine)(l, self.right.get(end)?))).min()
    }

    /// One pair whose total is `target`: a witness to any other answer.
    pub fn pair(&self, target: K) -> Option<(&L, &R)> {
        let rows = self.left.iter().zip(self.ends(|total| *total < target));
        let mut firsts = rows.filter_map(|(l, end)| Some((l, self.right.get(end)?)));
        firsts.find(|(l, r)| (self.combine)(l, r) == target)
    }

    /// The `k`-th smallest total, from 0 and with repeats; `None` if there are at most `k` pairs.
    pub fn kth(&self, k: u64) -> Option<K> {
        // For each left state, the partners with which it can still make the answer.
        let mut open: Vec<Range<usize>> = vec![0..self.right.len(); self.left.len()];
        let mut random = run_seed();
        loop {
            random = mix(random.wrapping_add(1));
            let pivot = self.open_total(&open, random)?;
            let ends: Vec<usize> = self.ends(|total| *total < pivot).collect();
            if k < ends.iter().map(|&end| end as u64).sum() {
                open.iter_mut().zip(ends).for_each(|(range, end)| range.end = end);
                continue;
            }
            open.iter_mut()
                .zip(self.ends(|total| *total <= pivot))
                .for_each(|(range, end)| range.start = end);
            if k < open.iter().map(|range| range.start as u64).sum() {
                return Some(pivot);
            }
        }
    }

    /// The greatest `score` of a pair whose total is at most `cap`, with that pair.
    ///
    /// `rank` orders the right half: with any left state, a right state of higher rank must score
    /// at least as much. For the smallest score, wrap both in `Reverse`.
    ///
    /// ```
    /// // States are (weight, value).
    /// let (left, right) = (vec![(0, 0), (6, 30)], vec![(0, 0), (3, 19), (4, 5), (5, 20)]);
    /// let packings = cp_kit::mitm::Pairs::new(left, right, |l, r| l.0 + r.0);
    /// let best = packings.best_at_most(10, |r| r.1, |l, r| l.1 + r.1);
    /// assert_eq!(best, Some((49, &(6, 30), &(3, 19))));
    /// ```
    pub fn best_at_most<Rank: Ord, Score: Ord>(
        &self,
        cap: K,
        rank: impl Fn(&R) -> Rank,
        score: impl Fn(&L, &R) -> Score,
    ) -> Option<(Score, &L, &R)> {
        // The states that outrank all before them. The last one that fits is the best partner.
        let mut records: Vec<usize> = Vec::new();
        for (index, state) in self.right.iter().enumerate() {
            if records.last().map_or(true, |&best| rank(state) > rank(&self.right[best])) {
                records.push(index);
            }
        }
        let scored = self.partners(cap).filter_map(|(l, rights)| {
            while *records.last()? >= rights.len() {
                records.pop();
            }
            let r = &rights[*records.last()?];
            Some((score(l, r), l, r))
        });
        scored.max_by(|a, b| a.0.cmp(&b.0))
    }

    /// Each left state, ascending, with the ascending right states that keep the total within
    /// `cap`. With prefix sums over the right half, this answers any other question about those
    /// pairs.
    pub fn partners(&self, cap: K) -> impl Iterator<Item = (&L, &[R])> {
        let mut end = self.right.len();
        self.left.iter().map(move |l| {
            end = self.shorten(l, end, |total| *total <= cap);
            (l, &self.right[..end])
        })
    }

    /// The right half, ascending.
    pub fn right(&self) -> &[R] {
        &self.right
    }

    /// For each left state, the number of right states with which its total `fits`.
    fn ends<'a>(&'a self, fits: impl Fn(&K) -> bool + 'a) -> impl Iterator<Item = usize> + 'a {
        self.left.iter().scan(self.right.len(), move |end, l| {
            *end = self.shorten(l, *end, &fits);
            Some(*end)
        })
    }

    #[inline]
    fn shorten(&self, l: &L, end: usize, fits: impl Fn(&K) -> bool) -> usize {
        self.right[..end]
            .iter()
            .rposition(|r| fits(&(self.combine)(l, r)))
            .map_or(0, |last| last + 1)
    }

    /// The total of one of the `open` pairs, chosen by `random`; `None` if there is none.
    fn open_total(&self, open: &[Range<usize>], random: u64) -> Option<K> {
        let mut place = random.checked_rem(open.iter().map(|range| range.len() as u64).sum())?;
        for (l, range) in self.left.iter().zip(open) {
            match place.checked_sub(range.len() as u64) {
                Some(later) => place = later,
                None => return Some((self.combine)(l, &self.right[range.start + place as usize])),
            }
        }
        None
    }
}
