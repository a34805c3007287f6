use cp_kit::game::Player::{self, Max, Min};
use cp_kit::game::{Minimax, Negamax};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// By position: each (lower position, points).
type Moves = Vec<Vec<(usize, i64)>>;

fn random_moves(rng: &mut StdRng) -> Moves {
    let mut moves = vec![Vec::new(); 8];
    for v in (0..14).map(|_| rng.random_range(1..8)).collect::<Vec<_>>() {
        moves[v].push((rng.random_range(0..v), rng.random_range(-9..=9)));
    }
    moves
}

/// Both players' totals, the mover's first.
fn play_out(moves: &Moves, v: usize) -> (i64, i64) {
    let after = |&(to, points): &(usize, i64)| {
        let (theirs, mine) = play_out(moves, to);
        (mine + points, theirs)
    };
    moves[v].iter().map(after).max_by_key(|(mine, theirs)| mine - theirs).unwrap_or((0, 0))
}

#[test]
fn negamax_matches_the_whole_game_tree() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..300 {
        let moves = random_moves(&mut rng);
        let lead = |v| play_out(&moves, v).0 - play_out(&moves, v).1;
        let mut game = Negamax::new(|&v: &usize| moves[v].clone());
        for v in (0..8).rev() {
            assert_eq!(game.lead(&v), lead(v));
            let best = moves[v].iter().min_by_key(|&&(to, points)| lead(to) - points);
            assert_eq!(game.best_move(&v), best.map(|best| best.0));
        }
    }
}

fn ending(&v: &usize, player: Player) -> i64 {
    if player == Max { v as i64 } else { 3 - 2 * v as i64 }
}

/// The score and the first best move; `moves[0]` are Max's.
fn search(moves: &[Moves; 2], v: usize, player: Player) -> (i64, Option<usize>) {
    let (own, other, sign) = if player == Max { (0, Min, -1) } else { (1, Max, 1) };
    let options =
        moves[own][v].iter().map(|&(to, add)| (add + search(moves, to, other).0, Some(to)));
    options.min_by_key(|(score, _)| sign * score).unwrap_or((ending(&v, player), None))
}

#[test]
fn minimax_matches_the_whole_game_tree() {
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..300 {
        let moves = [random_moves(&mut rng), random_moves(&mut rng)];
        let mut game =
            Minimax::new(|&v, player| moves[usize::from(player == Min)][v].clone(), ending);
        for (v, player) in itertools::iproduct!((0..8).rev(), [Max, Min]) {
            assert_eq!(
                (game.score(&v, player), game.best_move(&v, player)),
                search(&moves, v, player)
            );
        }
    }
}

fn countdown(points: i64) -> impl Fn(&u32) -> Option<(u32, i64)> {
    move |heap| Some((heap.checked_sub(1)?, points))
}

#[test]
fn a_million_moves_deep() {
    assert_eq!(Negamax::new(countdown(i64::MAX)).lead(&1_000_001), i64::MAX);
    let mut game = Minimax::new(|heap, _| countdown(2)(heap), |_, _| 1);
    assert_eq!(game.score(&1_000_000, Min), 2_000_001);
}

#[test]
#[should_panic(expected = "every score must fit an i64")]
fn a_lead_that_overflows_panics() {
    Negamax::new(|&heap: &u32| countdown([i64::MAX, -1][heap as usize % 2])(&heap)).lead(&2);
}

#[test]
#[should_panic(expected = "every score must fit an i64")]
fn a_score_that_overflows_panics() {
    Minimax::new(|heap, _| countdown(i64::MAX)(heap), |_, _| 1).score(&1, Max);
}

#[test]
#[should_panic(expected = "the game has a cycle")]
fn a_cycle_panics() {
    Minimax::new(|&(), _| [((), 1)], |_, _| 0).score(&(), Max);
}
