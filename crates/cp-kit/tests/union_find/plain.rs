use crate::naive::*;
use cp_kit::union_find::UnionFind;

#[test]
fn agrees_with_labels() {
    for_each_size(48, |n, rng| {
        let (mut sets, mut labels) = (UnionFind::new(n), Labels::new(n));
        for _ in 0..2 * n {
            let (a, b) = pair(n, rng);
            assert_eq!(sets.merge(a, b), labels.merge(a, b));
            let (a, b) = pair(n, rng);
            assert_eq!(sets.leader(a), labels.0[a]);
            assert_agrees!(sets, labels, a, b);
        }
    });
}

#[test]
fn grows_from_empty() {
    let mut sets = UnionFind::default();
    assert!(sets.is_empty() && sets.groups().is_empty());
    assert_eq!((sets.len(), sets.count()), (0, 0));
    assert_eq!([sets.push(), sets.push()], [0, 1]);
    sets.merge(0, 1);
    assert_eq!(sets.push(), 2);
    assert!(!sets.is_empty());
    assert_eq!((sets.len(), sets.count(), sets.size(2)), (3, 2, 1));
}

#[test]
fn takes_a_million_in_hostile_orders() {
    const N: usize = 1 << 20;
    let orders: [Vec<_>; 3] = [
        (1..N).map(|a| (a, 0)).collect(),
        (1..N).map(|a| (a - 1, a)).collect(),
        binomial(N).collect(),
    ];
    for order in orders {
        let mut sets = UnionFind::new(N);
        assert!(order.into_iter().all(|(a, b)| sets.merge(a, b)));
        assert!((0..N).rev().all(|a| sets.size(a) == N));
    }
}

#[test]
fn refuses_what_is_out_of_range() {
    let mut sets = UnionFind::new(3);
    assert_panics(OUTSIDE, || sets.merge(0, 3));
    assert_panics(OUTSIDE, || sets.merge(3, 3));
    assert_panics(OUTSIDE, || sets.same(3, 0));
    assert_panics(OUTSIDE, || sets.size(3));
    assert_panics(&format!("element {} is", usize::MAX), || sets.leader(usize::MAX));
    assert_eq!(sets.count(), 3);
    assert_panics(TOO_MANY, || UnionFind::new(UnionFind::MAX_LEN + 1));
}
