use cp_kit::mitm::{bidirectional_bfs, bidirectional_bfs_directed};
use itertools::{Itertools, iproduct};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

type Edges = [(usize, usize)];

/// Compares `search(start, goal, max_moves)` with Floyd and Warshall's distances.
fn check(n: usize, edges: &Edges, search: impl Fn(usize, usize, usize) -> Option<Vec<usize>>) {
    let mut distance = vec![vec![n; n]; n];
    edges.iter().for_each(|&(a, b)| distance[a][b] = 1);
    (0..n).for_each(|a| distance[a][a] = 0);
    for (via, a, b) in iproduct!(0..n, 0..n, 0..n) {
        distance[a][b] = distance[a][b].min(distance[a][via] + distance[via][b]);
    }
    for (start, goal, limit) in iproduct!(0..n, 0..n, [0, 1, 2, 3, 4, usize::MAX]) {
        let expected = Some(distance[start][goal]).filter(|&d| d < n && d <= limit);
        let path = search(start, goal, limit);
        assert_eq!(path.as_ref().map(|path| path.len() - 1), expected, "{edges:?}");
        if let Some(path) = path {
            assert_eq!((path[0], path[path.len() - 1]), (start, goal));
            assert!(path.windows(2).all(|step| edges.contains(&(step[0], step[1]))));
        }
    }
}

fn targets(edges: &Edges) -> impl Fn(&usize) -> Vec<usize> + '_ {
    |&from| edges.iter().filter(|edge| edge.0 == from).map(|edge| edge.1).collect()
}

#[test]
fn match_all_pairs_distances() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..60 {
        let n = rng.random_range(1..=12);
        let edges = (0..rng.random_range(0..=2 * n))
            .map(|_| (rng.random_range(0..n), rng.random_range(0..n)))
            .collect_vec();
        let reversed = edges.iter().map(|&(a, b)| (b, a)).collect_vec();
        check(n, &edges, |start, goal, limit| {
            bidirectional_bfs_directed(start, goal, limit, targets(&edges), targets(&reversed))
        });
        let both = [edges, reversed].concat();
        check(n, &both, |start, goal, limit| bidirectional_bfs(start, goal, limit, targets(&both)));
    }
}

#[test]
fn each_side_goes_half_the_way() {
    // In an endless binary tree, one side alone would expand 2^20 states.
    let mut expanded = 0;
    let path = bidirectional_bfs(1u64 << 10, 3 << 9, 20, |&x| {
        expanded += 1;
        [(x / 2).max(1), 2 * x, 2 * x + 1]
    });
    assert_eq!(path.map(|path| path[10]), Some(1));
    assert!(expanded < 1 << 12, "{expanded}");
}

#[test]
fn stops_when_one_side_runs_out() {
    let path = bidirectional_bfs_directed(1u64, 0, usize::MAX, |&x| [2 * x, 2 * x + 1], |_| None);
    assert_eq!(path, None);
}

#[test]
fn a_path_may_be_a_million_moves_long() {
    let path = bidirectional_bfs_directed(0, 1_000_000, usize::MAX, |&x| [x + 1], |&x| [x - 1]);
    assert!(path.unwrap().into_iter().eq(0..=1_000_000));
}
