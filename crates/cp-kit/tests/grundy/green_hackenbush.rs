use crate::naive_mex;
use crate::support::{assert_panics, chosen, components, graph, seeded};
use cp_kit::grundy::{green_hackenbush_move, green_hackenbush_value};
use itertools::Itertools;
use rand::Rng;

#[test]
fn agrees_with_searching_every_set_of_edges() {
    seeded(200, |rng| {
        let (n, edges) = graph(rng, 8, 9);
        let ground = (0..[0, 1, 1, 1, 2, 3][rng.random_range(0..6)])
            .map(|_| rng.random_range(0..n))
            .collect_vec();
        let cuts = |set: usize| {
            let least = components(n, &chosen(&edges, set));
            let stands = |&edge: &usize| {
                set >> edge & 1 == 1 && ground.iter().any(|&v| least[v] == least[edges[edge].0])
            };
            (0..edges.len()).filter(stands).collect_vec()
        };
        let (all, mut values) = ((1 << edges.len()) - 1, Vec::new());
        for set in 0..=all {
            values.push(naive_mex(
                &cuts(set).iter().map(|edge| values[set ^ 1 << edge]).collect_vec(),
            ));
        }
        assert_eq!(green_hackenbush_value(n, &edges, &ground), values[all]);
        for target in 0..6 {
            let first = cuts(all).into_iter().find(|edge| values[all ^ 1 << edge] == target);
            assert_eq!(green_hackenbush_move(n, &edges, &ground, target), first);
        }
    });
}

#[test]
fn extremes() {
    const N: usize = 1_000_000;
    let stalk = (1..N).map(|v| (v - 1, v)).collect_vec();
    // Three edges make a ring through the ground.
    assert_eq!(green_hackenbush_value(N, &stalk, &[0, 3]), 1 ^ (N - 4));
    assert_eq!(green_hackenbush_value(0, &[], &[]), 0);
    assert_panics("vertex 2 is not below n = 2", || green_hackenbush_value(2, &[(0, 2)], &[0]));
    assert_panics("vertex 2 is not below n = 2", || green_hackenbush_value(2, &[], &[2]));
}
