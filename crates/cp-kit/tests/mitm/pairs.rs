use crate::support::seeded;
use cp_kit::mitm::Pairs;
use itertools::{Itertools, iproduct};
use rand::Rng;
use std::ops::{Bound, RangeBounds};

#[test]
fn agrees_with_listing_all_pairs() {
    let combinations: [fn(&u32, &u32) -> u32; 4] =
        [|a, b| a + b, |a, b| a * b, |&a, &b| a.max(b), |a, b| a / 3 + b * b];
    seeded(100, |rng| {
        let [left, right] = [(); 2]
            .map(|()| (0..rng.random_range(0..9)).map(|_| rng.random_range(0..10)).collect_vec());
        for combine in combinations {
            let pairs = Pairs::new(left.clone(), right.clone(), combine);
            let totals =
                iproduct!(&left, &right).map(|(l, r)| combine(l, r)).sorted().collect_vec();
            assert!((0..=totals.len()).all(|k| pairs.kth(k as u64) == totals.get(k).copied()));
            for x in 0..25 {
                let bounds = |x| [Bound::Included(x), Bound::Excluded(x), Bound::Unbounded];
                for range in iproduct!(bounds(x), bounds(rng.random_range(0..25))) {
                    assert_eq!(
                        pairs.count(range),
                        totals.iter().filter(|total| range.contains(total)).count() as u64
                    );
                }
                assert_eq!(pairs.max_at_most(x), totals.iter().copied().rfind(|&total| total <= x));
                assert_eq!(pairs.min_at_least(x), totals.iter().copied().find(|&total| total >= x));
                assert_eq!(
                    pairs.pair(x).map(|(l, r)| combine(l, r)),
                    totals.contains(&x).then_some(x)
                );

                let fitting = || iproduct!(&left, &right).filter(|(l, r)| combine(l, r) <= x);
                let listed =
                    pairs.partners(x).flat_map(|(l, rights)| rights.iter().map(move |r| (l, r)));
                assert!(listed.sorted().eq(fitting().sorted()));
                let score = |l: &u32, r: &u32| l * 5 % 7 + r * 7 % 11;
                let best = pairs.best_at_most(x, |r| r * 7 % 11, score);
                assert_eq!(best.map(|best| best.0), fitting().map(|(l, r)| score(l, r)).max());
                assert!(best.iter().all(|&(own, l, r)| combine(l, r) <= x && score(l, r) == own));
            }
            assert!(pairs.right().iter().eq(right.iter().sorted()));
        }
    });
}

#[test]
fn ten_billion_pairs() {
    const N: u64 = 100_000;
    let pairs = Pairs::new((0..N).collect(), (0..N).rev().collect(), |a, b| a * N + b);
    assert_eq!(
        [0, 7_654_321_098, N * N].map(|k| pairs.kth(k)),
        [Some(0), Some(7_654_321_098), None]
    );
    let equal = Pairs::new(vec![1; N as usize], vec![1; N as usize], |a, b| a + b);
    assert_eq!((equal.count(2..=2), equal.kth(N * N - 1)), (N * N, Some(2)));
}
