use cp_kit::game::Outcome::{Draw, Lose, Win};
use cp_kit::game::{GraphGame, Side, StateGame};
use itertools::{Itertools, iproduct};
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn random_graphs_match_their_numbered_form() {
    let mut rng = StdRng::seed_from_u64(1);
    for n in (1..12).cycle().take(500) {
        let edges = iproduct!(0..n, 0..n).filter(|_| rng.random_bool(0.2)).collect_vec();
        let moves = |&v: &usize| edges.iter().filter(move |edge| edge.0 == v).map(|edge| edge.1);
        let starts = [n - 1, n / 2, n - 1];
        for (game, numbered) in [
            (StateGame::new(starts, moves), GraphGame::new(n, &edges)),
            (StateGame::misere(starts, moves), GraphGame::misere(n, &edges)),
        ] {
            assert!(game.positions().iter().all_unique() && game.positions()[0] == n - 1);
            for v in game.positions() {
                assert_eq!(game.outcome(v), numbered.outcome(*v));
                assert_eq!(game.wins(v), numbered.outcome(*v) == Win);
                assert_eq!(game.distance(v), numbered.distance(*v));
                assert!(game.best_move(v).is_none_or(|to| moves(v).contains(to)));
                let merit = |to| (numbered.outcome(to), numbered.distance(to));
                assert_eq!(
                    game.best_move(v).copied().map(merit),
                    numbered.best_move(*v).map(merit)
                );
            }
        }
    }
}

#[test]
fn tic_tac_toe_has_5478_positions_and_is_a_draw() {
    const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
    let has_line = |marks: u16| LINES.iter().any(|line| line & !marks == 0);
    let moves = |&(mine, theirs): &(u16, u16)| {
        let free = (0..9).map(|cell| 1 << cell).filter(move |mark| (mine | theirs) & mark == 0);
        free.filter(move |_| !has_line(theirs)).map(move |mark| (theirs, mine | mark))
    };
    let ending = |&(_, theirs): &(u16, u16)| if has_line(theirs) { Lose } else { Draw };
    let game = StateGame::with_endings([(0, 0)], moves, ending);
    assert_eq!((game.positions().len(), game.outcome(&(0, 0))), (5478, Draw));
    assert_eq!(game.outcome(&(0o20, 0o2)), Win, "an edge is no reply to the centre");
}

#[test]
fn partisan_subtraction_matches_a_table() {
    let taking = |amounts: [usize; 2]| {
        move |&heap: &usize| amounts.into_iter().filter_map(move |take| heap.checked_sub(take))
    };
    for (a, b, c, d) in iproduct!(1..4, 1..6, 1..4, 1..6) {
        let (left, right) = (taking([a, b]), taking([c, d]));
        let game = StateGame::partisan(0..20, left, right);
        let (mut left_wins, mut right_wins) = ([false; 20], [false; 20]);
        for heap in 0..20 {
            left_wins[heap] = left(&heap).any(|next| !right_wins[next]);
            right_wins[heap] = right(&heap).any(|next| !left_wins[next]);
            assert_eq!(game.wins(&(heap, Side::Left)), left_wins[heap]);
            assert_eq!(game.wins(&(heap, Side::Right)), right_wins[heap]);
        }
    }
}

#[test]
fn a_million_moves_deep() {
    let game = StateGame::misere([1_000_000], |&heap: &u32| heap.checked_sub(1));
    assert_eq!((game.outcome(&1_000_000), game.distance(&1_000_000)), (Win, Some(1_000_000)));
}

#[test]
#[should_panic(expected = "must be reachable from the starts")]
fn an_unreached_position_panics() {
    StateGame::new([3], |&heap: &u32| 0..heap).outcome(&4);
}
