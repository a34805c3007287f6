use crate::support::{assert_panics, chosen, components, graph, seeded};
use cp_kit::xor::{XorBasis, xor_sum};
use cp_kit::zobrist::{cut_labels, three_edge_connected_components, two_edge_connected_components};
use itertools::Itertools;

#[test]
fn labels_cancel_on_cuts_and_are_dependent_when_a_component_splits() {
    seeded(150, |rng| {
        let (n, edges) = graph(rng, 6, 8);
        let labels = cut_labels(n, &edges);
        let crossing =
            |side: usize| edges.iter().positions(move |&(a, b)| (side >> a ^ side >> b) & 1 == 1);
        let cuts = (0..1 << n).map(|side| crossing(side).map(|edge| 1 << edge).sum()).collect_vec();
        for removed in 0..1usize << edges.len() {
            let own = chosen(&labels, removed);
            assert_eq!(xor_sum(&own) == 0, cuts.contains(&removed));
            let splits = components(n, &chosen(&edges, !removed)) != components(n, &edges);
            assert_eq!(XorBasis::from_iter(own.clone()).rank() < own.len(), splits);
        }
    });
}

#[test]
fn classes_agree_with_removing_every_edge_and_pair() {
    seeded(400, |rng| {
        let (n, edges) = graph(rng, 9, 14);
        let classes = |most: u32| {
            let removals = (0..1usize << edges.len()).filter(|mask| mask.count_ones() <= most);
            let after = removals.map(|mask| components(n, &chosen(&edges, !mask))).collect_vec();
            let class =
                |a: usize| (0..n).filter(|&b| after.iter().all(|c| c[a] == c[b])).collect_vec();
            (0..n).map(class).unique().collect_vec()
        };
        assert_eq!(two_edge_connected_components(n, &edges), classes(1));
        assert_eq!(three_edge_connected_components(n, &edges), classes(2));
    });
}

#[test]
fn extremes() {
    const N: usize = 1_000_000;
    let ring = (0..N).map(|v| (v, (v + 1) % N)).chain([(0, N / 2)]).collect_vec();
    let classes = three_edge_connected_components(N, &ring);
    assert_eq!((classes.len(), &classes[0]), (N - 1, &vec![0, N / 2]));
    assert!(cut_labels(0, &[]).is_empty() && three_edge_connected_components(0, &[]).is_empty());
    for edge in [(0, 2), (2, 0)] {
        assert_panics("has an end that is not below n = 2", || cut_labels(2, &[edge]));
    }
}
