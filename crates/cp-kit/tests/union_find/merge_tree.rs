use crate::naive::*;
use crate::support::{graph, seeded};
use cp_kit::union_find::MergeTree;
use itertools::{Itertools, iproduct};

#[test]
fn agrees_with_keeping_every_partition() {
    seeded(150, |rng| {
        let (n, edges) = graph(rng, 14, 20);
        let (tree, mut labels) = (MergeTree::new(n, &edges), Labels::new(n));
        let mut sets = (0..n).map(|a| vec![a]).collect_vec();
        let node_of =
            |sets: &[Vec<usize>], a| sets.iter().rposition(|set| set.contains(&a)).unwrap();
        for (time, &(a, b)) in edges.iter().enumerate() {
            assert!((0..n).all(|v| tree.node_at(v, time) == node_of(&sets, v)));
            if labels.merge(a, b) {
                assert_eq!(tree.children(sets.len()), Some([a, b].map(|end| node_of(&sets, end))));
                assert_eq!(tree.edge(sets.len()), Some(time));
                sets.push(labels.members(a));
            }
        }
        assert!((0..n).all(|a| tree.children(a).is_none() && tree.edge(a).is_none()));
        let holds =
            |outer: usize, inner: usize| sets[inner].iter().all(|a| sets[outer].contains(a));
        let parent = |node: usize| (node + 1..sets.len()).find(|&outer| holds(outer, node));
        assert!(tree.edges_up().eq((0..sets.len()).filter_map(|node| Some((node, parent(node)?)))));
        for (node, set) in sets.iter().enumerate() {
            assert!(tree.members(node).iter().sorted().eq(set));
            assert_eq!(
                (&tree.order()[tree.range(node)], tree.size(node)),
                (tree.members(node), set.len())
            );
        }
        for (a, b) in iproduct!(0..sets.len(), 0..sets.len()) {
            assert_eq!(
                tree.meeting(a, b),
                (0..sets.len()).find(|&node| holds(node, a) && holds(node, b))
            );
        }
        assert_eq!((tree.len(), tree.is_empty()), (sets.len(), false));
    });
}

#[test]
fn climbs_a_million_levels_in_few_steps() {
    const N: usize = 1_000_000;
    let tree = MergeTree::new(N, &(1..N).map(|a| (0, a)).collect_vec());
    for size in [2, 1000, 524_288, N - 1, N] {
        let mut calls = 0;
        let node = tree.highest(0, |node| {
            calls += 1;
            tree.size(node) <= size
        });
        assert!(tree.size(node) == size && calls < 120, "{calls} calls");
    }
    assert_eq!(tree.meeting(N - 1, 0), Some(2 * N - 2));
}

#[test]
fn refuses_what_is_out_of_range() {
    assert!(MergeTree::new(0, &[]).is_empty());
    assert_panics(OUTSIDE, || MergeTree::new(3, &[(0, 3)]));
    let tree = MergeTree::new(3, &[(0, 1)]);
    assert_panics(OUTSIDE, || tree.node_at(3, 0));
    assert_panics("node 4 is outside the merge tree's 0..4", || tree.edge(4));
}
