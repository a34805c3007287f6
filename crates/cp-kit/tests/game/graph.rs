use cp_kit::game::GraphGame;
use cp_kit::game::Outcome::{self, Draw, Lose, Win};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

/// Looks one move further ahead each round, and notes when each result first becomes forced.
fn deepen(moves: &[Vec<usize>], endings: &[Outcome]) -> Vec<(Outcome, Option<usize>)> {
    let mut known = vec![(Draw, None); moves.len()];
    for depth in 0..=moves.len() {
        let before = known.clone();
        for v in (0..moves.len()).filter(|&v| before[v].0 == Draw) {
            let outcome = match &moves[v][..] {
                [] => endings[v],
                all if all.iter().any(|&to| before[to].0 == Lose) => Win,
                all if all.iter().all(|&to| before[to].0 == Win) => Lose,
                _ => Draw,
            };
            known[v] = (outcome, (outcome != Draw).then_some(depth));
        }
    }
    known
}

#[test]
fn random_graphs_match_iterative_deepening() {
    let mut rng = StdRng::seed_from_u64(1);
    for n in (0..12).cycle().take(2000) {
        let targets = |_| (0..rng.random_range(0..4)).map(|_| rng.random_range(0..n)).collect();
        let moves: Vec<Vec<usize>> = (0..n).map(targets).collect();
        let edges: Vec<_> = (0..n).flat_map(|v| moves[v].iter().map(move |&to| (v, to))).collect();
        let mixed: Vec<_> = (0..n).map(|_| *[Win, Lose, Draw].choose(&mut rng).unwrap()).collect();
        for (game, endings) in [
            (GraphGame::new(n, &edges), vec![Lose; n]),
            (GraphGame::misere(n, &edges), vec![Win; n]),
            (GraphGame::with_endings(n, &edges, |v| mixed[v]), mixed),
        ] {
            let expected = deepen(&moves, &endings);
            for (v, &(outcome, distance)) in expected.iter().enumerate() {
                assert_eq!((game.outcome(v), game.distance(v)), (outcome, distance));
                assert_eq!(game.best_move(v).is_none(), moves[v].is_empty());
                if let Some(to) = game.best_move(v) {
                    let reply = if outcome == Draw { Draw } else { (outcome == Lose).into() };
                    assert!(moves[v].contains(&to));
                    assert_eq!(expected[to], (reply, distance.map(|moves| moves - 1)));
                }
            }
        }
    }
}

#[test]
fn a_million_moves_deep() {
    let edges: Vec<_> = (0..1_000_000).map(|v| (v, v + 1)).collect();
    let game = GraphGame::new(1_000_001, &edges);
    assert_eq!((game.outcome(0), game.distance(0)), (Lose, Some(1_000_000)));
}

#[test]
#[should_panic(expected = "the move 0 -> 2 has an end not below n = 2")]
fn a_move_out_of_the_graph_panics() {
    GraphGame::new(2, &[(0, 2)]);
}

#[test]
#[should_panic(expected = "the move 2 -> 0 has an end not below n = 2")]
fn a_move_into_the_graph_panics() {
    GraphGame::new(2, &[(2, 0)]);
}

#[test]
#[should_panic(expected = "position 2 is not below n = 2")]
fn a_query_outside_the_graph_panics() {
    GraphGame::new(2, &[]).outcome(2);
}

#[test]
#[should_panic(expected = "fewer than 2^31 positions")]
fn too_many_positions_panic() {
    GraphGame::new(1 << 31, &[]);
}

#[test]
fn only_a_win_has_a_winning_move() {
    let edges = [(0, 1), (1, 2), (3, 3)];
    let graph = GraphGame::new(4, &edges);
    let moves = |&v: &usize| edges.into_iter().filter(move |edge| edge.0 == v).map(|edge| edge.1);
    let states = cp_kit::game::StateGame::new(0..4, moves);
    for (v, expected) in [None, Some(2), None, None].into_iter().enumerate() {
        assert_eq!([graph.winning_move(v), states.winning_move(&v).copied()], [expected; 2]);
        assert_eq!(graph.wins(v), expected.is_some());
    }
}
