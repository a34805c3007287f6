use crate::naive::*;
use cp_kit::union_find::{PersistentUnionFind, UnionFind};
use rand::Rng;

/// The sizes pass 8 and 64, where the trie gains a level.
#[test]
fn agrees_with_a_copy_for_each_version() {
    for_each_size(70, |n, rng| {
        let (mut sets, mut copies) = (PersistentUnionFind::new(n), vec![Labels::new(n)]);
        for version in 1..=80_usize {
            let reach = if rng.random_ratio(1, 20) { version } else { 2 };
            let base = rng.random_range(version.saturating_sub(reach)..version);
            let (a, b) = pair(n, rng);
            copies.push(copies[base].clone());
            copies[version].merge(a, b);
            assert_eq!((sets.merge(a, b, base), sets.latest()), (version, version));
            assert_eq!(sets.leader(a, version), copies[version].0[a]);
            let ((a, b), asked) = (pair(n, rng), rng.random_range(0..=version));
            assert_agrees!(sets, copies[asked], a, b, asked);
        }
    });
}

#[test]
fn takes_the_largest_size() {
    let n = UnionFind::MAX_LEN;
    let mut sets = PersistentUnionFind::new(n);
    let version = sets.merge(n - 1, 0, 0);
    assert_eq!((sets.leader(0, version), sets.count(version)), (n - 1, n - 1));
    assert!((0..31).all(|bit| sets.size(1 << bit, version) == 1));
    assert_panics(TOO_MANY, || PersistentUnionFind::new(n + 1));
}

#[test]
fn refuses_what_is_out_of_range() {
    assert!(PersistentUnionFind::new(0).is_empty());
    let mut sets = PersistentUnionFind::new(3);
    assert_panics(OUTSIDE, || sets.merge(0, 3, 0));
    assert_panics("version 1 is later than the latest, 0", || sets.merge(0, 1, 1));
    assert_eq!((sets.len(), sets.is_empty(), sets.latest()), (3, false, 0));
}
