use crate::{assert_faithful, keys, sequence, wide_keys};
use cp_kit::zobrist::{MultisetHash, PrefixMultisetHash, Zobrist};
use itertools::Itertools;
use rand::prelude::*;
use std::ops::Range;

#[test]
fn equals_the_sum_of_keys_in_wide_arithmetic() {
    const PRIME: i128 = (1 << 64) - 59;
    let mut rng = StdRng::seed_from_u64(7);
    let (mut multiset, mut sum) = (MultisetHash::new(keys()), 0);
    for _ in 0..2000 {
        let item = rng.random_range(0..5);
        let count = [0, 1, -1, i64::MIN, i64::MAX, rng.random()][rng.random_range(0..6)];
        multiset.add(item, count);
        let key = i128::from(keys().of(item).to_words()[0]);
        sum = (sum + key * i128::from(count) % PRIME).rem_euclid(PRIME);
        assert_eq!(multiset.hash().to_words(), [sum as u64]);
    }
}

#[test]
fn a_count_of_two_to_the_63_keeps_all_of_a_key() {
    let hashes = (0..100).map(|item| {
        let mut multiset = MultisetHash::new(keys());
        multiset.add(item, i64::MIN);
        multiset.hash()
    });
    assert!(hashes.chain([Zobrist::EMPTY]).all_unique());
}

#[test]
fn ranges_are_equal_just_when_they_sort_alike() {
    let (items, ranges) = sequence(3);
    let prefixes = PrefixMultisetHash::new(wide_keys(), &items);
    let sorted = |range: &Range<usize>| items[range.clone()].iter().sorted().collect_vec();
    assert_faithful(&ranges.into_iter().map(|r| (sorted(&r), prefixes.range(r))).collect_vec());
}

#[test]
fn ranges_merge_subtract_and_take_items() {
    let text = PrefixMultisetHash::new(keys(), "dormitory, dirty room".chars());
    let mut letters = text.multiset(11..16);
    letters.merge(&text.multiset(17..21));
    assert_eq!(letters.hash(), text.range(0..9));
    letters.add(',', 1);
    letters.subtract(&text.multiset(0..4));
    assert_eq!(letters.hash(), text.range(4..10));
    assert_eq!(text.range(21..21), Zobrist::EMPTY);
}

#[test]
#[should_panic(expected = "2..1 is not within 0..2")]
fn a_reversed_range_is_refused() {
    PrefixMultisetHash::new(keys(), [1, 2]).range(Range { start: 2, end: 1 });
}

#[test]
#[should_panic(expected = "0..3 is not within 0..2")]
fn a_range_past_the_end_is_refused() {
    PrefixMultisetHash::new(keys(), [1, 2]).range(0..3);
}

#[test]
fn operators_merge_and_subtract_only_under_the_same_keys() {
    let prefixes = PrefixMultisetHash::new(keys(), [1, 2, 3]);
    let mut sum = prefixes.multiset(0..1);
    sum += prefixes.multiset(1..3);
    assert_eq!((sum - prefixes.multiset(2..3)).hash(), prefixes.range(0..2));
    let foreign = MultisetHash::new(cp_kit::zobrist::Keys::seeded(2));
    crate::support::assert_panics("the same keys", || sum.merge(&foreign));
    crate::support::assert_panics("the same keys", || sum.subtract(&foreign));
}
