use crate::{all_subsets, few_weights};
use cp_kit::mitm::{MAX_HALF_ITEMS, subset_sums, subset_sums_by_size};
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::StdRng;

#[test]
fn match_brute_force() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..200 {
        let weights = few_weights(&mut rng);
        let subsets = all_subsets(&weights).into_iter().sorted_by_key(|subset| subset.1);
        let mut by_size = vec![Vec::new(); weights.len() + 1];
        subsets.clone().for_each(|(size, sum)| by_size[size].push(sum as i64));
        assert_eq!(subset_sums(&weights), subsets.map(|subset| subset.1 as i64).collect_vec());
        assert_eq!(subset_sums_by_size(&weights), by_size);
    }
}

#[test]
fn sums_may_span_all_of_i64() {
    let weights = [i64::MAX, i64::MIN];
    assert_eq!(subset_sums(&weights), [i64::MIN, -1, 0, i64::MAX]);
    assert_eq!(subset_sums_by_size(&weights), [vec![0], vec![i64::MIN, i64::MAX], vec![-1]]);
}

#[test]
fn takes_the_most_items() {
    let weights = (0..MAX_HALF_ITEMS).map(|i| 1 << i).collect_vec();
    let sums = subset_sums(&weights);
    assert_eq!((sums.len(), sums[12_345_678]), (1 << 24, 12_345_678));
}

#[test]
#[should_panic(expected = "25 weights: the limit is 24")]
fn refuses_too_many_items() {
    subset_sums(&[0; MAX_HALF_ITEMS + 1]);
}

#[test]
#[should_panic(expected = "25 weights: the limit is 24")]
fn by_size_refuses_too_many_items() {
    subset_sums_by_size(&[0; MAX_HALF_ITEMS + 1]);
}

#[test]
#[should_panic(expected = "the subset sum 9223372036854775808 must fit in i64")]
fn refuses_a_sum_above_i64() {
    subset_sums(&[i64::MAX, -5, 1]);
}

#[test]
#[should_panic(expected = "the subset sum -9223372036854775809 must fit in i64")]
fn refuses_a_sum_below_i64() {
    subset_sums_by_size(&[i64::MIN, 5, -1]);
}
