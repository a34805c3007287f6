//! What a position of a partisan game is worth.
//!
//! A position's *stop* for a side is the number that best play ends at when that side starts,
//! together with whose turn it is then. The two stops tell how the position compares with every
//! number, and they follow from the stops of its options.

use super::dyadic::Dyadic;
use super::outcome::Side;
use crate::grundy::mex::mex;
use std::fmt;
use std::ops::{Add, Neg};

/// The value of a position of a [`PartisanGame`](super::PartisanGame). `+` gives the value of
/// positions that are played side by side, in O(1).
///
/// | The value is | It prints as | It can be added to |
/// |---|---|---|
/// | A number: Left's lead in moves | `-3/4` | anything |
/// | A number and a Nim heap | `1/2+*3` | numbers, and other such values |
/// | Anything else | `stops(1, -1)`: the numbers that play reaches when Left or Right starts | numbers |
///
/// Any other sum is `unknown`, and so is a position that has a move to an unknown value.
///
/// ```
/// use cp_kit::game::{Dyadic, PartisanValue, Side};
///
/// let [zero, one] = [0, 1].map(|x| PartisanValue::from(Dyadic::from(x)));
/// assert_eq!(PartisanValue::from_options(&[zero], &[one]).number(), Some(Dyadic::new(1, 1)));
/// let switch = PartisanValue::from_options(&[one], &[-one]);
/// assert_eq!((switch.number(), switch.wins(Side::Right)), (None, Some(true)));
/// assert_eq!((switch + switch).wins(Side::Right), None);
/// ```
#[derive(Clone, Copy)]
pub struct PartisanValue(Kind);

#[derive(Clone, Copy)]
enum Kind {
    /// A number and a Nim heap, which is 0 for a plain number.
    Exact(Dyadic, usize),
    /// Not a number. These are the stops when Left starts and when Right starts.
    Stops(Stop, Stop),
    Unknown,
}

/// Greater is better for Left: at the same number, it is better not to be the one who must move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stop {
    number: Dyadic,
    right_to_move: bool,
}

impl PartisanValue {
    /// A Nim heap, or any impartial game with this Grundy value.
    #[inline]
    pub fn star(heap: usize) -> Self {
        Self(Kind::Exact(Dyadic::ZERO, heap))
    }

    /// The value of a position in which Left can move to the values `left`, and Right to the values
    /// `right`. O(options).
    ///
    /// # Panics
    /// If it is a number that [`Dyadic`] cannot hold.
    #[inline]
    pub fn from_options(left: &[Self], right: &[Self]) -> Self {
        let replies = |options: &[Self], side| -> Option<Vec<Stop>> {
            options.iter().map(|option| option.stop(side)).collect()
        };
        let (Some(lows), Some(highs)) = (replies(left, Side::Right), replies(right, Side::Left))
        else {
            return Self(Kind::Unknown);
        };
        // The position is a number exactly when some number lies between the two best moves.
        let (low, high) = (lows.into_iter().max(), highs.into_iter().min());
        let number = Dyadic::simplest_within(
            low.map(|stop| (stop.number, !stop.right_to_move)),
            high.map(|stop| (stop.number, stop.right_to_move)),
        );
        if let Some(number) = number {
            return number.into();
        }
        let (low, high) = low.zip(high).expect("a number lies beyond any one bound");
        match (Self::heap_at(left, low.number), Self::heap_at(right, low.number)) {
            (Some(heap), Some(other)) if heap == other && low.number == high.number => {
                Self(Kind::Exact(low.number, heap))
            }
            _ => Self(Kind::Stops(low, high)),
        }
    }

    /// The number that this is equal to. `None` if it is not a number, or is unknown.
    #[inline]
    pub fn number(self) -> Option<Dyadic> {
        self.number_and_star().filter(|&(_, heap)| heap == 0).map(|(number, _)| number)
    }

    /// The number and the Nim heap whose sum this is, if it is known to be such a sum.
    #[inline]
    pub fn number_and_star(self) -> Option<(Dyadic, usize)> {
        match self.0 {
            Kind::Exact(number, heap) => Some((number, heap)),
            _ => None,
        }
    }

    /// Whether `side` wins when it moves first. `None` only if the value is unknown.
    #[inline]
    pub fn wins(self, side: Side) -> Option<bool> {
        let left_wins = self.stop(side)? >= Stop { number: Dyadic::ZERO, right_to_move: true };
        Some(left_wins == (side == Side::Left))
    }

    #[inline]
    fn stop(self, first: Side) -> Option<Stop> {
        match self.0 {
            // Whoever starts takes the whole heap, which passes the turn.
            Kind::Exact(number, heap) => {
                Some(Stop { number, right_to_move: (first == Side::Right) == (heap == 0) })
            }
            Kind::Stops(left, right) => Some(if first == Side::Left { left } else { right }),
            Kind::Unknown => None,
        }
    }

    /// The mex of the heaps of those `options` whose number is `number`, if all options are exact.
    #[inline]
    fn heap_at(options: &[Self], number: Dyadic) -> Option<usize> {
        let exact: Option<Vec<_>> = options.iter().map(|option| option.number_and_star()).collect();
        Some(mex(exact?.into_iter().filter(|&(own, _)| own == number).map(|(_, heap)| heap)))
    }
}

impl From<Dyadic> for PartisanValue {
    #[inline]
    fn from(number: Dyadic) -> Self {
        Self(Kind::Exact(number, 0))
    }
}

/// The value of the game with no moves: 0.
impl Default for PartisanValue {
    #[inline]
    fn default() -> Self {
        Dyadic::ZERO.into()
    }
}

impl Add for PartisanValue {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(match (self.0, other.0) {
            (Kind::Exact(x, a), Kind::Exact(y, b)) => Kind::Exact(x + y, a ^ b),
            (Kind::Exact(x, 0), Kind::Stops(left, right))
            | (Kind::Stops(left, right), Kind::Exact(x, 0)) => {
                let shifted = |stop: Stop| Stop { number: stop.number + x, ..stop };
                Kind::Stops(shifted(left), shifted(right))
            }
            _ => Kind::Unknown,
        })
    }
}

/// The value of the same position with the sides exchanged.
impl Neg for PartisanValue {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        let mirror = |stop: Stop| Stop { number: -stop.number, right_to_move: !stop.right_to_move };
        Self(match self.0 {
            Kind::Exact(number, heap) => Kind::Exact(-number, heap),
            Kind::Stops(left, right) => Kind::Stops(mirror(right), mirror(left)),
            Kind::Unknown => Kind::Unknown,
        })
    }
}

impl std::iter::Sum for PartisanValue {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Add::add)
    }
}

impl fmt::Display for PartisanValue {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self.0 {
            Kind::Exact(number, 0) => number.to_string(),
            Kind::Exact(Dyadic::ZERO, heap) => format!("*{heap}"),
            Kind::Exact(number, heap) => format!("{number}+*{heap}"),
            Kind::Stops(left, right) => format!("stops({}, {})", left.number, right.number),
            Kind::Unknown => "unknown".into(),
        })
    }
}

impl fmt::Debug for PartisanValue {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
