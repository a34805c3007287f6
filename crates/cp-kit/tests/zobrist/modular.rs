use crate::{assert_faithful, keys, sequence, wide_keys};
use cp_kit::zobrist::{Keys, ModularHash, PrefixModularHash, Zobrist};
use itertools::Itertools;
use rand::prelude::*;

const MODULI: [u32; 14] =
    [2, 3, 4, 5, 6, 8, 9, 255, 256, 65_537, 1_000_000_007, 1 << 31, u32::MAX - 4, u32::MAX];

fn compare_with_counts<const W: usize>(keys: Keys<W>, k: u32) {
    let mut rng = StdRng::seed_from_u64(k.into());
    let (mut hash, mut counts) = (ModularHash::new(keys, k), [0i128; 3]);
    let mut pairs = vec![(counts, Zobrist::EMPTY), (counts, hash.hash())];
    for _ in 0..60 {
        let item = rng.random_range(0..3);
        let back_to_zero = -counts[item] as i64;
        let count =
            *[1, -1, i64::MIN, rng.random(), back_to_zero, back_to_zero].choose(&mut rng).unwrap();
        hash.add(item, count);
        counts[item] = (counts[item] + i128::from(count)).rem_euclid(k.into());
        let mut scratch = ModularHash::new(keys, k);
        (0..3).for_each(|item| scratch.add(item, counts[item] as i64));
        assert_eq!(hash.hash(), scratch.hash(), "k = {k}");
        pairs.push((counts, hash.hash()));
    }
    assert_faithful(&pairs);
}

#[test]
fn follows_the_counts_for_any_modulus() {
    for k in MODULI {
        compare_with_counts(keys(), k);
        compare_with_counts(wide_keys(), k);
    }
}

/// A count of k / 2 leaves one bit of each residue, so a short vector would soon collide.
#[test]
fn half_of_an_even_modulus_is_no_weak_spot() {
    for k in [2, 6, 256, 1_000_000, 1 << 31] {
        let hashes = (0..500).map(|item| {
            let mut hash = ModularHash::new(keys(), k);
            hash.add(item, (k / 2).into());
            hash.hash()
        });
        assert!(hashes.chain([Zobrist::EMPTY]).all_unique(), "k = {k}");
    }
}

#[test]
fn ranges_are_equal_just_when_their_counts_are() {
    let (items, ranges) = sequence(3);
    for k in MODULI {
        let prefixes = PrefixModularHash::new(keys(), &items, k);
        let counts =
            |part: &[u8]| [0, 1, 2].map(|x| part.iter().filter(|&&y| x == y).count() as u32 % k);
        let pairs = ranges.iter().map(|r| (counts(&items[r.clone()]), prefixes.range(r.clone())));
        assert_faithful(&pairs.chain([([0; 3], Zobrist::EMPTY)]).collect_vec());
    }
}

#[test]
fn a_place_may_hold_any_number_of_items() {
    let words =
        PrefixModularHash::from_groups(wide_keys(), ["aab", "", "ab", "b"].map(str::chars), 3);
    let mut two_b = ModularHash::new(wide_keys(), 3);
    two_b.add('b', 2);
    assert_eq!(words.range(0..3), two_b.hash());
    assert_eq!([words.range(0..4), words.range(1..2)], [Zobrist::EMPTY; 2]);
}

#[test]
#[should_panic(expected = "k must be at least 2, not 1")]
fn the_modulus_is_checked() {
    ModularHash::new(keys(), 1);
}

#[test]
#[should_panic(expected = "0..3 is not within 0..2")]
fn a_range_is_checked() {
    PrefixModularHash::new(keys(), [1, 2], 3).range(0..3);
}

#[test]
fn merging_adds_counts_only_under_the_same_keys_and_k() {
    let counts = |seed, k, a, b| {
        let mut hash = ModularHash::<1>::new(cp_kit::zobrist::Keys::seeded(seed), k);
        hash.add('a', a);
        hash.add('b', b);
        hash
    };
    let mut sum = counts(1, 6, 4, 1);
    sum.merge(&counts(1, 6, 5, 2));
    assert_eq!(sum.hash(), counts(1, 6, 3, 3).hash());
    sum.subtract(&counts(1, 6, 4, 3));
    assert_eq!(sum.hash(), counts(1, 6, 5, 0).hash());
    crate::support::assert_panics("the same keys", || sum.merge(&counts(2, 6, 0, 0)));
    crate::support::assert_panics("the same k", || sum.subtract(&counts(1, 5, 0, 0)));
}
