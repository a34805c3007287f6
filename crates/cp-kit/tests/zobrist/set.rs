use crate::{assert_faithful, keys, sequence, wide_keys};
use cp_kit::zobrist::{PrefixSetHash, SetHash, Zobrist, range_set_hashes};
use rand::prelude::*;
use std::collections::BTreeSet;

fn scratch<'a>(items: impl IntoIterator<Item = &'a u8>) -> Zobrist<2> {
    BTreeSet::from_iter(items).iter().fold(Zobrist::EMPTY, |hash, item| hash ^ wide_keys().of(item))
}

#[test]
fn follows_a_set() {
    let mut rng = StdRng::seed_from_u64(6);
    let (mut set, mut model, mut pairs) = (SetHash::new(wide_keys()), BTreeSet::new(), vec![]);
    for _ in 0..2000 {
        assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
        let item = rng.random_range(0..6u8);
        assert_eq!(set.contains(item), model.contains(&item));
        if rng.random() {
            assert_eq!(set.insert(item), model.insert(item));
        } else {
            assert_eq!(set.remove(item), model.remove(&item));
        }
        assert_eq!(set.hash(), scratch(&model));
        pairs.push((model.clone(), set.hash()));
    }
    assert_faithful(&pairs);
}

#[test]
fn prefixes_and_ranges_equal_from_scratch() {
    for kinds in [1, 4, 30] {
        let (items, ranges) = sequence(kinds);
        let prefixes = PrefixSetHash::new(wide_keys(), &items);
        assert!((0..=items.len()).all(|len| prefixes.prefix(len) == scratch(&items[..len])));
        let hashes = range_set_hashes(wide_keys(), &items, &ranges);
        assert!(ranges.into_iter().map(|range| scratch(&items[range])).eq(hashes));
    }
}

#[test]
fn an_empty_sequence_has_the_empty_hash() {
    assert_eq!(PrefixSetHash::new(keys(), [0; 0]).prefix(0), Zobrist::EMPTY);
    assert_eq!(range_set_hashes(keys(), &[0; 0], &[0..0, 0..0]), [Zobrist::EMPTY; 2]);
}

#[test]
#[should_panic(expected = "0..3 is not within 0..2")]
fn a_prefix_is_checked() {
    PrefixSetHash::new(keys(), [1, 2]).prefix(3);
}

#[test]
#[should_panic(expected = "1..3 is not within 0..2")]
fn a_range_is_checked() {
    range_set_hashes(keys(), &[1, 2], &[0..1, 1..3]);
}
