use crate::{all_subsets, few_weights};
use cp_kit::mitm::SubsetSums;
use itertools::{Itertools, iproduct};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

/// Checks every query at `x`, and every kind of range from `x` to `y`.
fn check(weights: &[i64], size: Option<usize>, x: i64, y: i64) {
    let has_size = |len| size.unwrap_or(len) == len;
    let subsets = all_subsets(weights).into_iter().filter(|subset| has_size(subset.0));
    let all = subsets.map(|subset| subset.1 as i64).collect_vec();
    let all = || all.iter().copied();
    let sums = size.map_or_else(|| SubsetSums::new(weights), |k| SubsetSums::with_size(weights, k));
    let case = format!("{weights:?}, size {size:?}, {x}, {y}");

    assert_eq!(sums.max_at_most(x), all().filter(|&sum| sum <= x).max(), "{case}");
    assert_eq!(sums.min_at_least(x), all().filter(|&sum| sum >= x).min(), "{case}");
    assert_eq!(sums.closest(x), all().min_by_key(|&sum| (sum.abs_diff(x), sum)), "{case}");
    let bounds = |value| [Included(value), Excluded(value), Unbounded];
    for range in iproduct!(bounds(x), bounds(y)) {
        let expected = all().filter(|sum| range.contains(sum)).count() as u64;
        assert_eq!(sums.count(range), expected, "{case}, {range:?}");
    }
    let subset = sums.subset(x);
    assert_eq!(subset.is_some(), all().contains(&x), "{case}");
    if let Some(subset) = subset {
        assert!(has_size(subset.len()) && subset.windows(2).all(|w| w[0] < w[1]), "{case}");
        assert_eq!(subset.iter().map(|&i| weights[i]).sum::<i64>(), x, "{case}");
    }
}

#[test]
fn match_brute_force() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..500 {
        let weights = few_weights(&mut rng);
        let [x, y] = [(); 2].map(|()| {
            weights.iter().filter(|_| rng.random()).sum::<i64>() + rng.random_range(-1..=1)
        });
        check(&weights, None, x, y);
        check(&weights, Some(rng.random_range(0..=weights.len() + 1)), x, y);
    }
}

#[test]
fn sums_and_bounds_may_span_all_of_i64() {
    let values = [i64::MIN, i64::MIN + 1, -1, 0, i64::MAX - 1, i64::MAX];
    let sizes = [None, Some(0), Some(1), Some(2), Some(usize::MAX)];
    for (size, x, y) in iproduct!(sizes, values, values) {
        check(&[i64::MIN, i64::MAX], size, x, y);
        check(&[i64::MAX, i64::MIN, 0, 0], size, x, y);
        check(&[], size, x, y);
    }
}

#[test]
fn counts_and_subsets_pass_32_bits() {
    let weights = (0..36).map(|i| 1 << i).collect_vec();
    let sums = SubsetSums::new(&weights);
    assert_eq!(sums.count(5..1 << 35), (1 << 35) - 5);
    assert_eq!(sums.subset((1 << 35) + 2), Some(vec![1, 35]));
}

#[test]
#[should_panic(expected = "49 weights: the limit is 48")]
fn refuses_too_many_items() {
    SubsetSums::new(&[0; SubsetSums::MAX_ITEMS + 1]);
}

#[test]
#[should_panic(expected = "must fit in i64")]
fn refuses_a_sum_that_overflows_only_across_the_halves() {
    SubsetSums::with_size(&[i64::MAX, 1], 2);
}
