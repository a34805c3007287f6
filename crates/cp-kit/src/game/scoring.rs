//! Acyclic games with a score.

use super::outcome::Player;
use crate::memo::{Memo, Step};
use std::hash::Hash;

const OVERFLOW: &str = "every score must fit an i64";

/// A position whose moves are being scored.
struct Search<Moves, Best> {
    /// The moves that are left.
    moves: Moves,
    /// The points of the move whose reply is being searched.
    points: i64,
    best: Best,
}

/// A finite acyclic game in which both players have the same moves, each move earns its mover
/// points, and each player wants the greatest lead.
///
/// `moves` gives each (next position, points), the same each time. All queries together take
/// expected O(positions + moves) time on the part of the game that they reach, without recursion.
///
/// # Panics
/// If the search meets a cycle, or a lead does not fit an `i64`.
///
/// ```
/// // Take a coin from either end of the row.
/// let coins = [10, 80, 90, 30];
/// let mut game = cp_kit::game::Negamax::new(|&(from, to): &(usize, usize)| match from < to {
///     true => vec![((from + 1, to), coins[from]), ((from, to - 1), coins[to - 1])],
///     false => vec![],
/// });
/// assert_eq!(game.lead(&(0, 4)), 10);
/// assert_eq!(game.best_move(&(0, 4)), Some((0, 3)));
/// ```
#[derive(Clone, Debug)]
pub struct Negamax<S, F> {
    moves: F,
    leads: Memo<S, i64>,
}

impl<S, F, I> Negamax<S, F>
where
    S: Clone + Eq + Hash,
    F: FnMut(&S) -> I,
    I: IntoIterator<Item = (S, i64)>,
{
    /// Nothing is searched until it is asked for.
    pub fn new(moves: F) -> Self {
        Self { moves, leads: Memo::new() }
    }

    /// The points that the player to move earns from `position` on, minus the opponent's.
    pub fn lead(&mut self, position: &S) -> i64 {
        let moves_of = &mut self.moves;
        self.leads.evaluate(
            position,
            |position| Search { moves: moves_of(position).into_iter(), points: 0, best: None },
            |Search { moves, points, best }, reply| {
                *best = reply.map(|lead| points.checked_sub(lead).expect(OVERFLOW)).max(*best);
                let Some((next, earned)) = moves.next() else {
                    return Step::Done(best.unwrap_or(0));
                };
                *points = earned;
                Step::Ask(next)
            },
        )
    }

    /// The position after the first best move; `None` if there is no move.
    pub fn best_move(&mut self, position: &S) -> Option<S> {
        let lead = self.lead(position);
        let mut moves = (self.moves)(position).into_iter();
        moves.find(|(next, points)| points - self.lead(next) == lead).map(|(next, _)| next)
    }
}

/// A finite acyclic game with one score, which [`Player::Max`] wants high and [`Player::Min`] low.
/// They take turns, and may have different moves.
///
/// `moves` gives each (next position, amount added to the score) for the player to move, the same
/// each time. Play ends when that player has none, and `ending` of the position is then added. All
/// queries together take expected O(positions + moves) time on the part of the game that they
/// reach, without recursion.
///
/// # Panics
/// If the search meets a cycle, or a score does not fit an `i64`.
/// [`WeightedGame`](super::WeightedGame) allows cycles.
///
/// ```
/// use cp_kit::game::{Minimax, Player};
///
/// // Each turn appends the digit 1 or 2; the score is the three-digit number modulo 7.
/// let append = |&x: &i64, _| (1..=2).filter(move |_| x < 100).map(move |d| (10 * x + d, 0));
/// let mut game = Minimax::new(append, |&x, _| x % 7);
/// assert_eq!(game.score(&0, Player::Max), 3);
/// assert_eq!(game.best_move(&0, Player::Max), Some(1));
/// ```
///
/// Used by `problems/abc025c-noughts-and-crosses`.
#[derive(Clone, Debug)]
pub struct Minimax<S, F, E> {
    moves: F,
    ending: E,
    scores: Memo<(S, Player), i64>,
}

impl<S, F, I, E> Minimax<S, F, E>
where
    S: Clone + Eq + Hash,
    F: FnMut(&S, Player) -> I,
    I: IntoIterator<Item = (S, i64)>,
    E: FnMut(&S, Player) -> i64,
{
    /// Both functions get the position and the player to move.
    pub fn new(moves: F, ending: E) -> Self {
        Self { moves, ending, scores: Memo::new() }
    }

    /// What best play adds to the score from `position` on, with `player` to move.
    pub fn score(&mut self, position: &S, player: Player) -> i64 {
        let (moves_of, ending) = (&mut self.moves, &mut self.ending);
        self.scores.evaluate(
            &(position.clone(), player),
            |(position, player)| {
                let mut moves = moves_of(position, *player).into_iter().peekable();
                let best = match (moves.peek(), player) {
                    (None, _) => ending(position, *player),
                    (_, Player::Max) => i64::MIN,
                    (_, Player::Min) => i64::MAX,
                };
                (*player, Search { moves, points: 0, best })
            },
            |(player, Search { moves, points, best }), later| {
                if let Some(later) = later {
                    let score = points.checked_add(later).expect(OVERFLOW);
                    *best =
                        if *player == Player::Max { score.max(*best) } else { score.min(*best) };
                }
                let Some((next, amount)) = moves.next() else { return Step::Done(*best) };
                *points = amount;
                Step::Ask((next, player.opponent()))
            },
        )
    }

    /// The position after `player`'s first best move; `None` if there is no move.
    pub fn best_move(&mut self, position: &S, player: Player) -> Option<S> {
        let score = self.score(position, player);
        let mut moves = (self.moves)(position, player).into_iter();
        let best = moves.find(|(next, added)| added + self.score(next, player.opponent()) == score);
        best.map(|(next, _)| next)
    }
}
