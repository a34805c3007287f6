use crate::naive::*;
use cp_kit::union_find::KeyedUnionFind;
use itertools::Itertools;
use rand::Rng;

#[test]
fn agrees_with_labels() {
    let name = |a: usize| format!("key {a}");
    for_each_size(30, |n, rng| {
        let (mut sets, mut labels) = (KeyedUnionFind::new(), Labels::new(n));
        assert!(sets.is_empty());
        let mut known = Vec::new();
        for _ in 0..2 * n {
            let (a, b) = pair(n, rng);
            if rng.random_ratio(1, 4) {
                assert_eq!(sets.insert(name(a)), !known.contains(&a));
                known.push(a);
            } else {
                assert_eq!(sets.merge(name(a), name(b)), labels.merge(a, b));
                known.extend([a, b]);
            }
            known = known.into_iter().unique().collect();

            let (a, b) = pair(n, rng);
            assert_eq!(sets.contains(name(a).as_str()), known.contains(&a));
            assert_eq!(sets.same(&name(a), &name(b)), labels.same(a, b));
            assert_eq!(sets.size(&name(a)), labels.size(a));
            let leader = known.contains(&a).then(|| name(labels.0[a]));
            assert_eq!(sets.leader(&name(a)), leader.as_ref());
            let group = |&a: &usize| {
                known.iter().filter(|&&b| labels.same(a, b)).map(|&b| name(b)).collect_vec()
            };
            let groups = known.iter().map(group).unique().collect_vec();
            assert_eq!((sets.len(), sets.count()), (known.len(), groups.len()));
            assert_eq!(sets.groups(), groups);
            assert!(!sets.is_empty());
        }
    });
}

#[test]
fn tells_apart_keys_that_differ_only_in_high_bits() {
    let mut sets = KeyedUnionFind::new();
    assert!((0..50_000_u64).all(|i| sets.merge(i << 44, (i + 2) << 44)));
    assert_eq!((sets.count(), sets.size(&0)), (2, 25_001));
}
