use crate::{keys, wide_keys};
use cp_kit::zobrist::{Keys, Zobrist, Zobrist128, current_seed};
use itertools::{Itertools, iproduct};
use std::process::{Command, Output};

#[test]
fn toggling_twice_changes_nothing() {
    let (a, b) = (wide_keys().piece(0, 1), wide_keys().of(0));
    let mut hash: Zobrist128 = a;
    hash.toggle(b);
    assert_eq!(hash.to_words(), [0, 1].map(|i| a.to_words()[i] ^ b.to_words()[i]));
    hash.toggle(b);
    assert_eq!((hash, hash ^ a), (a, Zobrist::EMPTY));
}

#[test]
fn an_empty_cell_adds_nothing() {
    assert!((0..1000).all(|cell| wide_keys().piece(cell, 0) == Zobrist::EMPTY));
}

#[test]
fn keys_are_distinct_and_not_zero_even_for_plain_seeds() {
    let mut words = vec![0];
    for keys in [0, 1, 2].map(Keys::<2>::seeded) {
        let pieces = iproduct!((0..20).chain([usize::MAX >> 8]), 1..=255);
        words.extend(pieces.flat_map(|(cell, piece)| keys.piece(cell, piece).to_words()));
        words.extend((-300..300).flat_map(|item| keys.of(item).to_words()));
        words.extend(iproduct!(0..30, 0..30).flat_map(|pair| keys.of(pair).to_words()));
        let texts = ["", "\0", "\0\0", "a", "a\0", "12345678", "123456789", "223456789"];
        words.extend(texts.iter().flat_map(|text| keys.of(text).to_words()));
    }
    assert!(words.iter().all_unique());
}

/// If keys were linear, by XOR or by sum, the four corners of some rectangle would cancel.
#[test]
fn no_four_placements_cancel() {
    let cells = (0..24).chain((5..usize::BITS - 8).map(|bit| 1 << bit));
    let words =
        iproduct!(cells, 1..=8).map(|(cell, piece)| keys().piece(cell, piece).to_words()[0]);
    let pairs = words.collect_vec().into_iter().tuple_combinations::<(_, _)>();
    assert!(pairs.clone().map(|(a, b)| a ^ b).all_unique());
    assert!(pairs.map(|(a, b)| a.wrapping_add(b)).all_unique());
}

#[test]
fn flipping_any_bit_of_an_item_flips_each_bit_of_its_key_half_the_time() {
    for bit in 0..64 {
        let flips = (0..1000u64).map(|x| (keys().of(x) ^ keys().of(x ^ 1 << bit)).to_words()[0]);
        let flips = flips.collect_vec();
        for place in 0..64 {
            let ones = flips.iter().filter(|&&flip| flip >> place & 1 == 1).count();
            assert!((380..620).contains(&ones), "bit {bit} flips bit {place} {ones} times");
        }
    }
}

#[test]
fn an_integer_has_one_key_in_every_type() {
    let k = keys();
    assert_eq!([k.of(7u8), k.of(7u16), k.of(7u32), k.of(7usize), k.of(7i64)], [k.of(7u64); 5]);
    assert_eq!([k.of(-7i8), k.of(-7i16), k.of(-7i32), k.of(-7isize)], [k.of(-7i64); 4]);
}

/// The tests below run this one in a process of its own, and read what it prints.
#[test]
fn the_run_has_one_seed() {
    assert_eq!(Keys::new().piece(5, 1), Keys::seeded(current_seed()).piece(5, 1));
    assert_eq!(Keys::wide().of(5), Keys::seeded(current_seed()).of(5));
    eprintln!("{} {:?}", current_seed(), Keys::new().piece(5, 1));
}

fn run(seed: Option<&str>) -> String {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", "keys::the_run_has_one_seed", "--nocapture"]);
    command.env_remove("CP_KIT_SEED").envs(seed.map(|seed| ("CP_KIT_SEED", seed)));
    let Output { stderr, .. } = command.output().unwrap();
    String::from_utf8(stderr).unwrap()
}

#[test]
fn runs_differ_and_the_variable_replays_one() {
    let [first, second] = [run(None), run(None)];
    let [(seed, key), (other_seed, other_key)] =
        [&first, &second].map(|s| s.split_once(' ').unwrap());
    assert!(seed != other_seed && key != other_key);
    assert_eq!(run(Some(seed)), first);
}

#[test]
fn a_malformed_seed_is_named() {
    assert!(run(Some("abc")).contains("CP_KIT_SEED must be a u64"));
}

/// A seed that someone has noted down must replay in later releases too.
#[test]
fn a_seed_fixes_the_keys() {
    let mix = |x: u64| {
        let steps = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
        steps.iter().fold(x, |x, &(shift, factor)| (x ^ (x >> shift)).wrapping_mul(factor))
    };
    // The first output of SplitMix64 from the state 0.
    assert_eq!(mix(0x9e37_79b9_7f4a_7c15), 0xe220_a839_7b1d_cdaf);
    let (keys, seed): (Keys, _) = (Keys::seeded(7), mix(7 ^ mix(!0)));
    assert_eq!(keys.piece(5, 3).to_words(), [mix(mix(0x503 ^ seed) ^ seed)]);
    assert_eq!(keys.of(9u64).to_words(), [mix(mix(mix(seed) ^ 9) ^ seed)]);
}

#[test]
fn a_cell_from_2_to_the_56_is_refused() {
    let keys = crate::keys();
    assert_ne!(keys.piece((1 << 56) - 1, 1), keys.piece(0, 1));
    for piece in [0, 1] {
        crate::support::assert_panics("below 2^56", || keys.piece(1 << 56, piece));
    }
}

#[test]
fn the_default_hash_is_empty_and_xor_assigns() {
    let [a, b] = [1, 2].map(|item| crate::wide_keys().of(item));
    let mut hash = Zobrist::default();
    hash ^= a;
    hash ^= b;
    assert_eq!(hash, a ^ b);
}
