use crate::{keys, wide_keys};
use cp_kit::zobrist::{Keys, Seen, Zobrist};
use itertools::Itertools;
use rand::prelude::*;
use std::collections::HashSet;

fn compare_with_hash_set<const W: usize>(keys: Keys<W>, start: u8, capacity: usize) {
    let mut rng = StdRng::seed_from_u64(capacity as u64);
    // Piece 0 makes some of them `EMPTY`.
    let mut draw = || keys.piece(rng.random_range(0..200), rng.random_range(0..20));
    let start = keys.piece(0, start);
    let (mut seen, mut model) = (Seen::with_capacity(start, capacity), HashSet::from([start]));
    for batch in [0, 1, 2, 127, 128, 129, 256, 1000] {
        for _ in 0..200 {
            let hash = draw();
            assert_eq!(seen.contains(hash), model.contains(&hash));
            assert_eq!(seen.insert(hash), model.insert(hash));
            assert_eq!(seen.len(), model.len());
        }
        let hashes = (0..batch).map(|_| draw()).collect_vec();
        let expected = hashes.iter().map(|&hash| model.insert(hash)).collect_vec();
        assert_eq!(seen.insert_all(hashes), expected);
    }
    assert!(model.iter().all(|&hash| seen.contains(hash)));
}

#[test]
fn agrees_with_a_hash_set() {
    for (start, capacity) in (0..2).cartesian_product([0, 1, 2, 5, 4000]) {
        compare_with_hash_set(keys(), start, capacity);
        compare_with_hash_set(wide_keys(), start, capacity);
    }
}

#[test]
fn only_the_start_is_there_at_first() {
    let mut seen = Seen::new(keys().of(1));
    assert!(seen.contains(keys().of(1)) && !seen.contains(Zobrist::EMPTY));
    assert!(!seen.insert(keys().of(1)));
    assert_eq!(seen.len(), 1);
}

#[test]
fn grows_to_a_million() {
    let mut seen = Seen::new(Zobrist::EMPTY);
    seen.insert_all((0..1_000_000).map(|cell| keys().piece(cell, 1)));
    assert_eq!(seen.len(), 1_000_001);
}
