use crate::naive::*;
use cp_kit::union_find::DataUnionFind;
use itertools::Itertools;

#[test]
fn keeps_each_sets_members() {
    for_each_size(30, |n, rng| {
        let (mut sets, mut labels) = (DataUnionFind::new((0..n).map(|a| vec![a])), Labels::new(n));
        for _ in 0..2 * n {
            let (a, b) = pair(n, rng);
            let joined = sets.merge(a, b, |members, other| {
                assert!(members.len() >= other.len());
                members.extend(other);
            });
            assert_eq!(joined, labels.merge(a, b));
            let (a, b) = pair(n, rng);
            assert_eq!(sets.data(a)[0], labels.0[a]);
            assert_eq!(sets.data(a).iter().copied().sorted().collect_vec(), labels.members(a));
            let listed = sets.iter().map(|(leader, members)| (leader, members.len()));
            assert!(listed.eq(labels.0.iter().sorted().dedup().map(|&a| (a, labels.size(a)))));
            assert_agrees!(sets, labels, a, b);
        }
    });
}

#[test]
fn grows_and_changes() {
    let mut sets = DataUnionFind::new([]);
    assert!(sets.is_empty());
    assert_eq!([sets.push(10), sets.push(20), sets.push(30)], [0, 1, 2]);
    sets.merge(2, 1, |sum, other| *sum += other);
    *sets.data_mut(1) += 1;
    assert_eq!(sets.iter().collect_vec(), [(0, &10), (2, &51)]);
    assert_eq!((sets.len(), sets.is_empty()), (3, false));
    assert_panics(OUTSIDE, || *sets.data(3));
}
