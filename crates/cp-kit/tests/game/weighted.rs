use cp_kit::game::Player::{Max, Min};
use cp_kit::game::WeightedGame;
use itertools::iproduct;
use rand::{Rng, SeedableRng, rngs::StdRng};

const ENDLESS: u64 = u64::MAX;

/// The totals (Max to move, Min to move) when play counts as endless after 2n moves.
fn iterate(n: usize, edges: &[(usize, usize, u64)]) -> Vec<(u64, u64)> {
    (0..=2 * n).fold(vec![(ENDLESS, ENDLESS); n], |later, _| {
        let turn = |v| {
            let out = edges.iter().filter(|edge| edge.0 == v);
            let max = out.clone().map(|&(_, to, weight)| later[to].1.saturating_add(weight)).max();
            let min = out.map(|&(_, to, weight)| later[to].0.saturating_add(weight)).min();
            (max.unwrap_or(0), min.unwrap_or(0))
        };
        (0..n).map(turn).collect()
    })
}

#[test]
fn random_graphs_match_value_iteration() {
    let mut rng = StdRng::seed_from_u64(1);
    for (n, m, heaviest, _) in iproduct!(1..8, 0..14, [0, 1, 9], 0..8) {
        let edges: Vec<_> = (0..m)
            .map(|_| {
                (rng.random_range(0..n), rng.random_range(0..n), rng.random_range(0..=heaviest))
            })
            .collect();
        let (game, expected) = (WeightedGame::new(n, &edges), iterate(n, &edges));
        for (start, first) in iproduct!(0..n, [Max, Min]) {
            let total = if first == Max { expected[start].0 } else { expected[start].1 };
            let total = Some(total).filter(|&total| total != ENDLESS);
            assert_eq!(game.total(start, first), total);
            // The best moves, played against each other, must give that total.
            let (mut v, mut player, mut sum) = (start, first, 0);
            let played = (0..=2 * n).find_map(|_| {
                let Some(to) = game.best_move(v, player) else { return Some(sum) };
                let weights = edges.iter().filter(|e| (e.0, e.1) == (v, to)).map(|e| e.2);
                sum += if player == Max { weights.max() } else { weights.min() }.unwrap();
                (v, player) = (to, player.opponent());
                None
            });
            assert_eq!(played, total);
        }
    }
}

#[test]
fn a_million_moves_deep() {
    let edges: Vec<_> = (0..1_000_000).map(|v| (v, v + 1, 1 << 40)).collect();
    assert_eq!(WeightedGame::new(1_000_001, &edges).total(0, Max), Some(1_000_000 << 40));
}

#[test]
fn the_largest_total() {
    let game = WeightedGame::new(3, &[(0, 1, u64::MAX - 2), (1, 2, 1)]);
    assert_eq!(game.total(0, Min), Some(u64::MAX - 1));
}

#[test]
#[should_panic(expected = "every finite total must be below 2^64 - 1")]
fn a_total_that_overflows_panics() {
    WeightedGame::new(3, &[(0, 1, 1 << 63), (1, 2, 1 << 63)]);
}

#[test]
#[should_panic(expected = "vertex 0 is not below n = 0")]
fn a_query_outside_the_graph_panics() {
    WeightedGame::new(0, &[]).total(0, Min);
}
