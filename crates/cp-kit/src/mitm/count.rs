//! Counting the subsets with a given sum, in little memory.

use super::residues::{Half, MAX_LONG, Run};
use super::sieve::join_classes;
use crate::seed::run_seed;

/// The most weights that [`count_subset_sums`] takes.
pub const MAX_ITEMS: usize = 60;

/// Counts the subsets of `weights` that sum to `target`, the empty one included.
///
/// Exact for all weights and targets, even where sums pass the range of `i64`.
///
/// O(2^(n/2)) expected time, and under 64 MiB for every input. Sixty items take from seconds to a
/// minute, or far less if they have few distinct sums, as small or equal weights do. A half's sums
/// are never held whole: they are made and matched one residue class modulo a random prime at a
/// time. The prime affects only the time.
///
/// # Panics
/// If there are more than [`MAX_ITEMS`] weights.
///
/// ```
/// assert_eq!(cp_kit::mitm::count_subset_sums(&[1, 2, 3], 3), 2); // {1, 2} and {3}
/// ```
///
/// Used by `problems/arc017c-half-enumeration`.
#[inline]
pub fn count_subset_sums(weights: &[i64], target: i64) -> u64 {
    let n = weights.len();
    assert!(n <= MAX_ITEMS, "{n} weights: the limit is {MAX_ITEMS}");
    let [a, b, c, d] = quarters(weights.to_vec(), target);

    // Sums are compared modulo 2^64 and modulo an odd prime. The two sides differ by at most
    // 61 * 2^63, so with a prime above 31, sides that agree in both are equal. A bucket gets about
    // a dozen sums, which `Half::class` copies as one block.
    let least = 32 + a.len().max(b.len()) / 12;
    let (left, right) = (least + run_seed() as usize % least / 4..)
        .filter(|&p| (2..p).all(|divisor| p % divisor != 0))
        .find_map(|prime| Half::new(&a, &c, prime).zip(Half::new(&b, &d, prime)))
        .unwrap();
    join_classes(&left, &right)
}

/// Deals the weights to two long lists of sums, a and b, and then two short ones, c and d. Those of
/// b and d are negated and b starts from `target`, so a subset hits it when a + c = b + d.
#[inline]
fn quarters(mut weights: Vec<i64>, target: i64) -> [Vec<Run>; 4] {
    // Neighbours in size have the fewest distinct sums.
    weights.sort_by_key(|weight| weight.unsigned_abs());
    // At most `MAX_LONG / 2`, since the item that fills a list may double it.
    let enough = 16 << ((weights.len() + 3) / 5);
    let mut lists = [0, target, 0, 0].map(|start| vec![(start as i128, 1)]);
    let (mut full, mut before) = (0, Vec::new());
    for weight in weights {
        let i = if full < 2 { full } else { 2 + usize::from(lists[3].len() < lists[2].len()) };
        let list = &mut lists[i];
        std::mem::swap(list, &mut before);
        add_item(&before, [1, -1][i % 2] * weight as i128, list);
        // An item doubles the work in a short list, so b takes more while it grows slowly.
        let crowded = i == 1 && 2 * list.len() < 3 * before.len();
        full += usize::from(list.len() > if crowded { MAX_LONG / 2 } else { enough });
    }
    lists
}

/// Merges sorted `runs` with themselves shifted by `weight`, joining equal sums.
#[inline]
fn add_item(runs: &[Run], weight: i128, merged: &mut Vec<Run>) {
    merged.clear();
    let (low, high) = (weight.min(0), weight.max(0));
    let mut lower = runs.iter().map(|&(sum, count)| (sum + low, count)).peekable();
    for &(sum, count) in runs {
        let sum = sum + high;
        while let Some(run) = lower.next_if(|run| run.0 < sum) {
            merged.push(run);
        }
        merged.push((sum, count + lower.next_if(|run| run.0 == sum).map_or(0, |run| run.1)));
    }
}
