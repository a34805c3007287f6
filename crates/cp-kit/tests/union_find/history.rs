use crate::naive::*;
use cp_kit::union_find::HistoryUnionFind;
use rand::Rng;

#[test]
fn agrees_with_a_copy_for_each_time() {
    for_each_size(40, |n, rng| {
        let (mut sets, mut labels) = (HistoryUnionFind::new(n), Labels::new(n));
        let mut copies = vec![labels.clone()];
        for now in 1..=3 * n {
            let (a, b) = pair(n, rng);
            assert_eq!((sets.merge(a, b), sets.time()), (labels.merge(a, b), now));
            copies.push(labels.clone());
            let ((a, b), time) = (pair(n, rng), rng.random_range(0..=now));
            assert_agrees!(sets, copies[time], a, b, time);
            assert_eq!(sets.connected_at(a, b), copies.iter().position(|copy| copy.same(a, b)));
        }
    });
}

#[test]
fn remembers_a_million_merges() {
    const N: usize = 1_000_000;
    let mut sets = HistoryUnionFind::new(N);
    assert!((1..N).all(|a| sets.merge(a, 0)));
    assert!((1..N).step_by(99).all(|a| sets.size(0, a) == a + 1));
    assert_eq!(sets.connected_at(5, N - 1), Some(N - 1));
}

#[test]
fn refuses_what_is_out_of_range() {
    let future = "time 1 is later than the present, 0";
    assert!(HistoryUnionFind::new(0).is_empty());
    assert_panics(future, || HistoryUnionFind::new(0).groups(1));
    let mut sets = HistoryUnionFind::new(3);
    assert_panics(OUTSIDE, || sets.merge(0, 3));
    assert_panics(OUTSIDE, || sets.connected_at(0, 3));
    assert_panics(OUTSIDE, || sets.connected_at(3, 3));
    assert_panics(future, || sets.same(0, 1, 1));
    assert_panics(future, || sets.count(1));
    assert_eq!((sets.len(), sets.is_empty()), (3, false));
}
