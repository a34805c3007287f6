use crate::support::{assert_panics, seeded};
use crate::{all_subsets, few_weights};
use cp_kit::mitm::ModularSubsetSums;
use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IndexedRandom;
use std::ops::{Bound, RangeBounds};

#[test]
fn agrees_with_reducing_every_subset() {
    seeded(200, |rng| {
        let (weights, modulus) = (few_weights(rng), *[1, 2, 7, 100, i64::MAX].choose(rng).unwrap());
        let reduce = |sum: i128| sum.rem_euclid(modulus.into()) as i64;
        let all =
            all_subsets(&weights).into_iter().map(|(_, sum)| reduce(sum)).sorted().collect_vec();
        let sums = ModularSubsetSums::new(&weights, modulus);
        assert_eq!(Some(&sums.maximum()), all.last());
        for k in [0, rng.random_range(0..all.len()), all.len() - 1, all.len()] {
            assert_eq!(sums.kth(k as u64), all.get(k).copied());
        }
        let near = *all.choose(rng).unwrap();
        let probes = [i64::MIN, -1, 0, near - 1, near, near + 1, modulus - 1, modulus, i64::MAX];
        for x in probes {
            assert_eq!(sums.max_at_most(x), all.iter().copied().rfind(|&sum| sum <= x));
            assert_eq!(sums.min_at_least(x), all.iter().copied().find(|&sum| sum >= x));
            let witness = sums
                .subset(x)
                .map(|items| reduce(items.iter().map(|&i| i128::from(weights[i])).sum()));
            assert_eq!(witness, Some(reduce(x.into())).filter(|sum| all.contains(sum)));
            let bounds = |x| [Bound::Included(x), Bound::Excluded(x), Bound::Unbounded];
            for range in iproduct!(bounds(x), bounds(*probes.choose(rng).unwrap())) {
                assert_eq!(
                    sums.count(range),
                    all.iter().filter(|sum| range.contains(sum)).count() as u64
                );
            }
        }
    });
}

#[test]
fn extremes() {
    let powers = ModularSubsetSums::new(&(0..36).map(|bit| 1 << bit).collect_vec(), 1000);
    assert_eq!(powers.count(..=0), (1u64 << 36).div_ceil(1000));
    assert_eq!(ModularSubsetSums::new(&[i64::MIN, i64::MAX], i64::MAX).maximum(), i64::MAX - 1);
    assert_panics("49 weights: the limit is 48", || ModularSubsetSums::new(&[0; 49], 5));
    assert_panics("must be positive, not 0", || ModularSubsetSums::new(&[], 0));
}

#[test]
fn pairs_of_any_values_agree_with_listing_them() {
    seeded(100, |rng| {
        let ([left, right], modulus) =
            ([(); 2].map(|()| few_weights(rng)), rng.random_range(1..30));
        let reduced = |values: &[i64]| values.iter().map(|x| x.rem_euclid(modulus)).collect_vec();
        let pairs = iproduct!(reduced(&left), reduced(&right)).collect_vec();
        let all = pairs.iter().map(|(l, r)| (l + r) % modulus).sorted().collect_vec();
        let sums = cp_kit::mitm::ModularPairs::new(left, right, modulus);
        assert!((0..=all.len()).all(|k| sums.kth(k as u64) == all.get(k).copied()));
        assert_eq!(sums.maximum(), all.last().copied());
        for x in 0..modulus {
            let found = sums.pair(x).filter(|pair| pairs.contains(pair));
            assert_eq!(found.map(|(l, r)| (l + r) % modulus), all.contains(&x).then_some(x));
        }
    });
    assert_panics("must be positive, not 0", || cp_kit::mitm::ModularPairs::new([], [], 0));
}
