//! Finding a rule in a solver's answers, and checking it.

use crate::grundy::period::{Period, periods};

/// The shortest period, with its smallest start, by which the first half of `terms` predicts the
/// second: `start + length <= terms.len() / 2`. O(n).
///
/// It is evidence, not proof, which [`Octal::period`](crate::grundy::Octal::period) and
/// [`Subtraction::period`](crate::grundy::Subtraction::period) give.
///
/// ```
/// use cp_kit::{game::eventual_period, grundy::Period};
///
/// assert_eq!(eventual_period(b"xababa"), Some(Period { start: 1, length: 2 }));
/// assert_eq!(eventual_period(b"xabab"), None);
/// ```
pub fn eventual_period<T: PartialEq>(terms: &[T]) -> Option<Period> {
    let half = terms.len() / 2;
    periods(terms).take(half).find(|period| period.start + period.length <= half)
}

/// A position on which a conjecture fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample<S, T> {
    /// Where it fails.
    pub position: S,
    /// The solver's answer.
    pub solved: T,
    /// The conjecture's answer.
    pub guessed: T,
}

/// The first of `positions` on which `conjecture` and `solver` differ. Each is called once per
/// position, up to that one.
///
/// ```
/// use cp_kit::{game::first_counterexample, grundy::Grundy};
///
/// let mut game = Grundy::new(|&heap: &u32| heap.saturating_sub(2)..heap);
/// assert_eq!(first_counterexample(0..99, |n| game.wins(n), |n| n % 3 != 0), None);
/// let wrong = first_counterexample(0..99, |n| game.wins(n), |n| n % 2 != 0).unwrap();
/// assert_eq!((wrong.position, wrong.solved, wrong.guessed), (2, true, false));
/// ```
pub fn first_counterexample<S, T: PartialEq>(
    positions: impl IntoIterator<Item = S>,
    mut solver: impl FnMut(&S) -> T,
    mut conjecture: impl FnMut(&S) -> T,
) -> Option<Counterexample<S, T>> {
    positions.into_iter().find_map(|position| {
        let (solved, guessed) = (solver(&position), conjecture(&position));
        (solved != guessed).then_some(Counterexample { position, solved, guessed })
    })
}
