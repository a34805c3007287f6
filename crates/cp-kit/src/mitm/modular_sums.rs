//! Subset sums modulo a number.

use super::pairs::Pairs;
use super::sorted_sums::MAX_HALF_ITEMS;
use std::ops::{Bound, RangeBounds};

/// The sums modulo M of all subsets of some weights, held as two sorted halves.
///
/// Building takes O(n 2^(n/2)) time and O(2^(n/2)) memory (16 MiB at n = 40), and each query
/// O(2^(n/2)) time. Weights may be any `i64`, and sums lie in `0..M`. The empty subset counts.
///
/// # Panics
/// If there are more than [`ModularSubsetSums::MAX_ITEMS`] weights, or M is not positive.
///
/// ```
/// let sums = cp_kit::mitm::ModularSubsetSums::new(&[5, 9, 14], 10); // 0, 3, 4, 4, 5, 8, 9, 9
/// assert_eq!((sums.maximum(), sums.max_at_most(7), sums.min_at_least(1)), (9, Some(5), Some(3)));
/// assert_eq!((sums.count(4..=5), sums.kth(5)), (3, Some(8)));
/// assert_eq!(sums.subset(3), Some(vec![1, 2]));
/// ```
#[derive(Clone, Debug)]
pub struct ModularSubsetSums {
    /// Reduced, like the sums of the halves.
    weights: Vec<u64>,
    modulus: u64,
    /// A subset with the sum s has the total s or M + s.
    totals: Pairs<u64, u64, fn(&u64, &u64) -> u64>,
}

impl ModularSubsetSums {
    /// The most weights that the constructor takes.
    pub const MAX_ITEMS: usize = 2 * MAX_HALF_ITEMS;

    /// All 2^n subsets of `weights`, modulo `modulus`.
    pub fn new(weights: &[i64], modulus: i64) -> Self {
        let n = weights.len();
        assert!(n <= Self::MAX_ITEMS, "{n} weights: the limit is {}", Self::MAX_ITEMS);
        assert!(modulus > 0, "the modulus must be positive, not {modulus}");
        let weights: Vec<u64> = weights.iter().map(|w| w.rem_euclid(modulus) as u64).collect();
        let modulus = modulus as u64;
        let [left, right] =
            [&weights[..n / 2], &weights[n / 2..]].map(|half| sums_by_mask(half, modulus));
        Self { weights, modulus, totals: Pairs::new(left, right, |l, r| l + r) }
    }

    /// The number of subsets whose sum lies in `range`.
    pub fn count(&self, range: impl RangeBounds<i64>) -> u64 {
        let start = match range.start_bound() {
            Bound::Included(&low) => self.clamp(low),
            Bound::Excluded(&low) => self.clamp(low.saturating_add(1)),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&high) => self.clamp(high.saturating_add(1)),
            Bound::Excluded(&high) => self.clamp(high),
            Bound::Unbounded => self.modulus,
        };
        self.totals.count(start..end) + self.totals.count(self.modulus + start..self.modulus + end)
    }

    /// The greatest sum.
    pub fn maximum(&self) -> i64 {
        self.max_at_most(i64::MAX).expect("the empty subset has the sum 0")
    }

    /// The greatest sum that is at most `cap`.
    pub fn max_at_most(&self, cap: i64) -> Option<i64> {
        let cap = self.clamp(cap.saturating_add(1)).checked_sub(1)?;
        self.either_lap(|lap| self.totals.max_at_most(lap + cap)).max()
    }

    /// The least sum that is at least `floor`.
    pub fn min_at_least(&self, floor: i64) -> Option<i64> {
        self.either_lap(|lap| self.totals.min_at_least(lap + self.clamp(floor))).min()
    }

    /// The `k`-th least sum, from 0 and with repeats; `None` if k ≥ 2^n. It takes O(log M) queries.
    pub fn kth(&self, k: u64) -> Option<i64> {
        let (mut low, mut high) = (0, self.modulus as i64);
        while low < high {
            let middle = low + (high - low) / 2;
            if self.count(..=middle) > k { high = middle } else { low = middle + 1 }
        }
        Some(low).filter(|&sum| sum < self.modulus as i64)
    }

    /// The ascending indices of one subset whose sum is `target` modulo M.
    pub fn subset(&self, target: i64) -> Option<Vec<usize>> {
        let target = target.rem_euclid(self.modulus as i64) as u64;
        let (l, r) =
            self.totals.pair(target).or_else(|| self.totals.pair(self.modulus + target))?;
        let (left, right) = self.weights.split_at(self.weights.len() / 2);
        let mask_of =
            |half, sum| sums_by_mask(half, self.modulus).iter().position(|own| own == sum);
        let mask = mask_of(left, l)? as u64 | (mask_of(right, r)? as u64) << left.len();
        Some((0..self.weights.len()).filter(|i| mask >> i & 1 == 1).collect())
    }

    fn clamp(&self, bound: i64) -> u64 {
        bound.clamp(0, self.modulus as i64) as u64
    }

    /// The sums that `find` gives among the totals from 0, and among those from M.
    fn either_lap(&self, find: impl Fn(u64) -> Option<u64>) -> impl Iterator<Item = i64> {
        let sums = [0, self.modulus]
            .map(|lap| find(lap)?.checked_sub(lap).filter(|&sum| sum < self.modulus));
        IntoIterator::into_iter(sums).flatten().map(|sum| sum as i64)
    }
}

/// The sum of each subset of the reduced `weights`, at the index of its mask.
fn sums_by_mask(weights: &[u64], modulus: u64) -> Vec<u64> {
    let mut sums = vec![0; 1 << weights.len()];
    for (bit, weight) in weights.iter().enumerate() {
        for mask in 0..1 << bit {
            let sum = sums[mask] + weight;
            sums[mask + (1 << bit)] = sum.checked_sub(modulus).unwrap_or(sum);
        }
    }
    sums
}
