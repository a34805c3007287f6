use crate::naive::*;
use cp_kit::union_find::MovableUnionFind;
use itertools::Itertools;
use rand::Rng;

#[test]
fn agrees_with_relabelling() {
    for_each_size(24, |n, rng| {
        let (mut sets, mut labels, mut numbers) =
            (MovableUnionFind::new(n), Labels::new(n), vec![0; n]);
        for fresh in n..n + 300 {
            let (a, b) = pair(n, rng);
            match rng.random_range(0..7) {
                0 => assert_eq!(sets.merge(a, b), labels.merge(a, b)),
                1 | 2 => {
                    assert_eq!(sets.remove(a), labels.size(a) > 1);
                    labels.0[a] = fresh;
                }
                3 => {
                    let amount = rng.random();
                    sets.add(a, amount);
                    numbers[a] += i128::from(amount);
                }
                _ => {
                    assert_eq!(sets.move_to(a, b), !labels.same(a, b));
                    labels.0[a] = labels.0[b];
                }
            }
            let (a, b) = pair(n, rng);
            assert!(sets.members(a).iter().sorted().eq(&labels.members(a)));
            assert_eq!(sets.sum(a), labels.members(a).iter().map(|&v| numbers[v]).sum());
            assert_agrees!(sets, labels, a, b);
        }
    });
}

#[test]
fn extremes() {
    const N: usize = 1_000_000;
    let mut sets = MovableUnionFind::new(N);
    assert!((1..N).all(|a| sets.merge(a, 0)) && sets.leader(5) == 1);
    assert!((1..N).all(|a| sets.remove(a)));
    assert_eq!((sets.count(), MovableUnionFind::new(0).count()), (N, 0));
    assert_panics(OUTSIDE, || MovableUnionFind::new(3).move_to(0, 3));
    assert_panics(TOO_MANY, || MovableUnionFind::new(1 << 31));
}
