use crate::naive_mex;
use cp_kit::grundy::{MexMultiset, mex};
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn mex_is_the_least_missing_value() {
    let mut rng = StdRng::seed_from_u64(1);
    for len in (0..12).cycle().take(2000) {
        let values: Vec<usize> = (0..len).map(|_| rng.random_range(0..6)).collect();
        assert_eq!(mex(values.iter().copied()), naive_mex(&values));
    }
    assert_eq!(mex([usize::MAX, 0, usize::MAX - 1]), 1);
    assert_eq!(mex((0..1_000_000).rev()), 1_000_000);
}

#[test]
fn multiset_matches_a_list() {
    let mut rng = StdRng::seed_from_u64(2);
    for bound in [3, 70, 150] {
        let (mut set, mut list) = (MexMultiset::default(), Vec::new());
        for step in 0..3000 {
            let small = rng.random_range(0..bound);
            let value = if rng.random_bool(0.1) { usize::MAX - small % 3 } else { small };
            let place = list.iter().position(|&held| held == value);
            if rng.random_bool(if step < 1000 { 0.9 } else { 0.2 }) {
                assert_eq!(set.insert(value), place.is_none());
                list.push(value);
            } else {
                assert_eq!(set.remove(value), place.map(|at| list.swap_remove(at)).is_some());
            }
            assert_eq!(set.mex(), naive_mex(&list));
            assert_eq!(set.count(value), list.iter().filter(|&&held| held == value).count());
            assert_eq!(set.contains(value), list.contains(&value));
            assert_eq!((set.len(), set.is_empty()), (list.len(), list.is_empty()));
        }
    }
}

#[test]
fn multiset_is_right_at_every_size_and_level() {
    let (mut set, n) = (MexMultiset::new(), 270_000);
    for value in 0..n {
        assert_eq!(set.mex(), value);
        set.insert(value);
    }
    for value in [262_144, 262_143, 4096, 4095, 64, 63, 0] {
        set.remove(value);
        assert_eq!(set.mex(), value);
    }
    assert_eq!((0..5000).rev().collect::<MexMultiset>().mex(), 5000);
}
