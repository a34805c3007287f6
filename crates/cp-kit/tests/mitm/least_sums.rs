//! The k-th least sum, in both ways.

use crate::support::{assert_panics, seeded};
use crate::{all_subsets, few_weights};
use cp_kit::mitm::{SubsetSums, least_subset_sums, least_subset_sums_of_size};
use itertools::Itertools;
use rand::Rng;

#[test]
fn agree_with_sorting_every_subset() {
    seeded(200, |rng| {
        let weights = few_weights(rng);
        let size = rng.random_range(0..weights.len() + 2);
        let sorted = |wanted: Option<usize>| {
            let subsets = all_subsets(&weights)
                .into_iter()
                .filter(|subset| wanted.unwrap_or(subset.0) == subset.0);
            subsets.map(|subset| subset.1 as i64).sorted().collect_vec()
        };
        assert_eq!(least_subset_sums(&weights).collect_vec(), sorted(None));
        assert_eq!(least_subset_sums_of_size(&weights, size).collect_vec(), sorted(Some(size)));
        for (sums, all) in [
            (SubsetSums::new(&weights), sorted(None)),
            (SubsetSums::with_size(&weights, size), sorted(Some(size))),
        ] {
            for k in [0, rng.random_range(0..=all.len()), all.len().saturating_sub(1), all.len()] {
                assert_eq!(sums.kth(k as u64), all.get(k).copied());
            }
        }
    });
}

#[test]
fn extremes() {
    let weights = (0..200_000).map(|i| 1 << i.min(62)).collect_vec();
    assert!(least_subset_sums(&weights).take(200_000).eq(0..200_000));
    assert!(least_subset_sums_of_size(&weights, 2).take(4).eq([3, 5, 6, 9]));
    let widest = SubsetSums::new(&[i64::MIN, i64::MAX]);
    assert_eq!([0, 1, 2, 3].map(|k| widest.kth(k)), [i64::MIN, -1, 0, i64::MAX].map(Some));
    assert!(least_subset_sums(&[i64::MIN, i64::MAX]).eq([i64::MIN, -1, 0, i64::MAX]));
    assert_panics("9223372036854775808 must fit in i64", || {
        least_subset_sums(&[i64::MAX, 1]).count()
    });
}
