//! Matching two halves class by class.

use super::residue_classes::Half;
use crate::seed::{mix, run_seed};

/// The number of pairs of subsets, one from each half, with equal sums.
pub(super) fn count_matches(left: &Half, right: &Half) -> u64 {
    let size = (8 * left.mean + 2).next_power_of_two().min(1 << 19);
    let mut marks = vec![0u8; size];
    let shift = size.leading_zeros() + 1;
    let mut lefts = vec![(0, 0); left.largest + 1];
    let mut rights = vec![(0, 0); right.largest + 1];
    let mut table = Vec::new();
    let mut total = 0;
    let mut odd = run_seed();
    for class in 0..left.buckets.len() {
        odd = mix(odd) | 1;
        let stamp = (2 * class) as u8;
        let slot = |sum: u64| (sum.wrapping_mul(odd) >> shift) as usize;
        left.for_class(class, |sum, _| marks[slot(sum)] = stamp);
        let mut r = 0;
        right.for_class(class, |sum, count| {
            rights[r] = (sum, count);
            r += usize::from(marks[slot(sum)] == stamp);
        });
        odd = mix(odd) | 1;
        let stamp = stamp + 1;
        let slot = |sum: u64| (sum.wrapping_mul(odd) >> shift) as usize;
        rights[..r].iter().for_each(|&(sum, _)| marks[slot(sum)] = stamp);
        let mut l = 0;
        left.for_class(class, |sum, count| {
            lefts[l] = (sum, count);
            l += usize::from(marks[slot(sum)] == stamp);
        });
        total += pair(&lefts[..l], &rights[..r], &mut table, mix(odd) | 1);
    }
    total
}

fn pair(lefts: &[(u64, u64)], rights: &[(u64, u64)], table: &mut Vec<(u64, u64)>, odd: u64) -> u64 {
    let size = (2 * lefts.len() + 2).next_power_of_two();
    table.clear();
    table.resize(size, (0, 0));
    let find = |table: &[(u64, u64)], sum: u64| {
        let mut at = (sum.wrapping_mul(odd) >> (size.leading_zeros() + 1)) as usize;
        while table[at].1 != 0 && table[at].0 != sum {
            at = (at + 1) % size;
        }
        at
    };
    for &(sum, count) in lefts {
        let at = find(table, sum);
        table[at] = (sum, table[at].1 + count);
    }
    rights.iter().map(|&(sum, count)| count * table[find(table, sum)].1).sum()
}
