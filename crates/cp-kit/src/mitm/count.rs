//! Counting the subsets with a given sum, in little memory.

use super::residue_classes::{Half, Run};
use super::sieve::count_matches;
use crate::seed::run_seed;

/// The most weights that [`count_subset_sums`] takes.
pub const MAX_ITEMS: usize = 60;

/// Counts the subsets of `weights` that sum to `target`, the empty one included.
///
/// Exact for all weights and targets, even where sums pass the range of `i64`.
///
/// O(2^(n/2)) expected time, and under 64 MiB for every input. Sixty items take seconds, or far
/// less if they have few distinct sums, as small or equal weights do. Neither half's sums are ever
/// held whole: they are made and matched one residue class modulo a random prime at a time. The
/// prime affects only the time.
///
/// # Panics
/// If there are more than [`MAX_ITEMS`] weights.
///
/// ```
/// assert_eq!(cp_kit::mitm::count_subset_sums(&[1, 2, 3], 3), 2); // {1, 2} and {3}
/// ```
///
/// Used by `problems/arc017c-half-enumeration`.
pub fn count_subset_sums(weights: &[i64], target: i64) -> u64 {
    let n = weights.len();
    assert!(n <= MAX_ITEMS, "{n} weights: the limit is {MAX_ITEMS}");
    let [a, b, c, d] = quarters(weights, target);

    // Sums are compared modulo 2^64 and modulo an odd prime. The two sides differ by at most
    // 61 * 2^63, so with a prime above 31, sides that agree in both are equal.
    let least = 32 + a.len() / 32;
    let start = least + run_seed() as usize % least / 4;
    let (left, right) = (start..)
        .filter(|&p| (2..p).all(|divisor| p % divisor != 0))
        .find_map(|prime| Half::new(&a, &c, prime).zip(Half::new(&b, &d, prime)))
        .unwrap();
    drop((a, b));
    count_matches(&left, &right)
}

/// Deals the weights to two long lists of sums, a and b, and two short ones, c and d. Those of b
/// and d are negated and b starts from `target`, so a subset hits it when a + c = b + d.
fn quarters(weights: &[i64], target: i64) -> [Vec<Run>; 4] {
    let mut weights = weights.to_vec();
    // Neighbours in size have the fewest distinct sums.
    weights.sort_by_key(|weight| weight.unsigned_abs());
    let long = 1 << (weights.len() / 4 + 2).min(16);
    let mut lists = [0, target, 0, 0].map(|start| vec![(start as i128, 1)]);
    for weight in weights {
        let shorter = 2 + usize::from(lists[3].len() < lists[2].len());
        let i = (0..2).find(|&i| lists[i].len() <= long).unwrap_or(shorter);
        lists[i] = with_item(&lists[i], [1, -1][i % 2] * weight as i128);
    }
    lists
}

/// Merges sorted `runs` with themselves shifted by `weight`, joining equal sums.
fn with_item(runs: &[Run], weight: i128) -> Vec<Run> {
    let mut merged = Vec::with_capacity(2 * runs.len());
    let (low, high) = (weight.min(0), weight.max(0));
    let mut i = 0;
    for &(sum, mut count) in runs {
        while i < runs.len() && runs[i].0 + low <= sum + high {
            if runs[i].0 + low == sum + high {
                count += runs[i].1;
            } else {
                merged.push((runs[i].0 + low, runs[i].1));
            }
            i += 1;
        }
        merged.push((sum + high, count));
    }
    merged
}
