use crate::support::{assert_panics, graph, seeded};
use cp_kit::game::geography_winning_moves;
use itertools::Itertools;

fn moves(edges: &[(usize, usize)], v: usize, visited: u32) -> Vec<usize> {
    let ends = edges.iter().filter(|&&(a, b)| a == v || b == v).map(|&(a, b)| a ^ b ^ v);
    ends.filter(|next| visited >> next & 1 == 0).unique().collect()
}

fn wins(edges: &[(usize, usize)], v: usize, visited: u32) -> bool {
    moves(edges, v, visited).into_iter().any(|next| !wins(edges, next, visited | 1 << v))
}

#[test]
fn agrees_with_searching_all_paths() {
    seeded(1000, |rng| {
        let (n, mut edges) = graph(rng, 13, 40);
        edges.retain(|&(a, b)| (a ^ b).count_ones() % 2 == 1);
        for (v, found) in geography_winning_moves(n, &edges).into_iter().enumerate() {
            assert_eq!(found.is_some(), wins(&edges, v, 0));
            assert!(found.iter().all(|&next| moves(&edges, v, 0).contains(&next) && !wins(&edges, next, 1 << v)));
        }
    });
}

#[test]
fn extremes() {
    const N: usize = 1_000_001;
    let moves = geography_winning_moves(N, &(1..N).map(|v| (v - 1, v)).collect_vec());
    assert!(moves.iter().enumerate().all(|(v, found)| found.is_some() == (v % 2 == 1)));
    assert!(geography_winning_moves(0, &[]).is_empty());
    assert_panics("the edge (2, 0) closes an odd cycle", || {
        geography_winning_moves(3, &[(0, 1), (1, 2), (2, 0)])
    });
    assert_panics("not below n = 1", || geography_winning_moves(1, &[(0, 1)]));
}
