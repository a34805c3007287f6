use crate::naive::*;
use cp_kit::union_find::RollbackUnionFind;
use rand::Rng;

#[test]
fn agrees_with_a_stack_of_copies() {
    for_each_size(24, |n, rng| {
        let (mut sets, mut copies) = (RollbackUnionFind::new(n), vec![Labels::new(n)]);
        for _ in 0..150 {
            let (a, b) = pair(n, rng);
            match rng.random_range(0..20) {
                0 => {
                    copies.truncate(rng.random_range(1..=copies.len()));
                    sets.rollback(copies.len() - 1);
                }
                1..=5 => assert_eq!(sets.undo(), copies.len() > 1 && copies.pop().is_some()),
                _ => {
                    let mut next = copies[copies.len() - 1].clone();
                    assert_eq!(sets.merge(a, b), next.merge(a, b));
                    copies.push(next);
                }
            }
            assert_eq!(sets.time(), copies.len() - 1);
            let (labels, (a, b)) = (&copies[sets.time()], pair(n, rng));
            assert_eq!(sets.leader(a), labels.0[a]);
            assert_agrees!(sets, labels, a, b);
        }
    });
}

#[test]
fn undoes_a_million_merges() {
    const N: usize = 1_000_000;
    let mut sets = RollbackUnionFind::new(N);
    assert!((1..N).all(|a| sets.merge(a, 0)));
    sets.rollback(1);
    assert_eq!((sets.count(), sets.size(0), sets.size(N - 1)), (N - 1, 2, 1));
}

#[test]
fn refuses_what_is_out_of_range() {
    assert!(RollbackUnionFind::new(0).is_empty());
    let mut sets = RollbackUnionFind::new(3);
    assert_panics(OUTSIDE, || sets.merge(0, 3));
    assert_panics("time 1 is later than the present, 0", || sets.rollback(1));
    assert_eq!((sets.len(), sets.is_empty(), sets.undo()), (3, false, false));
}
