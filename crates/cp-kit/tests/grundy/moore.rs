//! Moore's Nim and Fibonacci Nim.

use crate::support::assert_panics;
use cp_kit::grundy::{fibonacci_nim_take, moore_nim_leave, moore_nim_take, moore_nim_wins};
use itertools::Itertools;

#[test]
fn moore_agrees_with_listing_the_lost_positions() {
    for (n, end, k) in
        [(0, 1, 1), (3, 9, 1), (3, 9, 2), (4, 8, 2), (4, 6, 3), (5, 4, 2), (5, 4, 3), (2, 5, 7)]
    {
        let mut lost: Vec<Vec<u64>> = Vec::new();
        for heaps in (0..n).map(|_| 0..end).multi_cartesian_product() {
            let changed = |left: &Vec<u64>| (0..n).filter(|&i| left[i] != heaps[i]).count();
            let reaches =
                |left: &Vec<u64>| (0..n).all(|i| left[i] <= heaps[i]) && changed(left) <= k;
            assert_eq!(moore_nim_wins(&heaps, k), lost.iter().any(reaches));
            let Some(changes) = moore_nim_leave(&heaps, k) else {
                lost.push(heaps);
                continue;
            };
            let mut left = heaps.clone();
            moore_nim_take(&heaps, k)
                .unwrap()
                .into_iter()
                .for_each(|(i, amount)| left[i] -= amount);
            assert!(reaches(&left) && lost.contains(&left));
            assert!(
                changes
                    .into_iter()
                    .eq((0..n).filter(|&i| left[i] != heaps[i]).map(|i| (i, left[i])))
            );
        }
    }
}

#[test]
fn moore_at_its_extremes() {
    assert_eq!(moore_nim_leave(&[u64::MAX, 1], usize::MAX), Some(vec![(0, 0), (1, 0)]));
    assert!(!moore_nim_wins(&vec![u64::MAX; 30_000], 2));
    assert_panics("at least one heap", || moore_nim_wins(&[1], 0));
}

#[test]
fn fibonacci_agrees_with_a_table_of_least_winning_amounts() {
    let mut least = vec![u64::MAX];
    for heap in 1..300 {
        least.extend((1..=heap).find(|&amount| least[(heap - amount) as usize] > 2 * amount));
    }
    for (heap, limit) in (0..300).cartesian_product(0..310) {
        assert_eq!(
            fibonacci_nim_take(heap, limit),
            Some(least[heap as usize]).filter(|&amount| amount <= limit)
        );
    }
    let largest = 12_200_160_415_121_876_738;
    assert_eq!(
        [largest, largest + 7].map(|heap| fibonacci_nim_take(heap, largest - 1)),
        [None, Some(2)]
    );
    assert!(fibonacci_nim_take(u64::MAX, u64::MAX).is_some());
}
