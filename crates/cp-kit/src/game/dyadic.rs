//! The numbers that partisan games are worth.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

const FRACTION_BITS: u32 = 64;
const ONE: i128 = 1 << FRACTION_BITS;
const TOO_FINE: &str = "a dyadic number's denominator must be at most 2^64";
const TOO_LARGE: &str = "a dyadic number must lie in -2^63..2^63";

/// An exact fraction whose denominator is a power of two, up to 2^64. Every operation is O(1).
///
/// # Panics
/// If a result is outside `-2^63..2^63`, or needs a larger denominator.
///
/// ```
/// use cp_kit::game::Dyadic;
///
/// let half = Dyadic::simplest_between(Some(0.into()), Some(1.into())).unwrap();
/// assert_eq!(half, Dyadic::new(1, 1));
/// assert_eq!((half * 3 - Dyadic::new(9, 2)).to_string(), "-3/4");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic(
    /// The number times 2^64.
    i128,
);

impl Dyadic {
    /// The number 0.
    pub const ZERO: Self = Self(0);

    /// `numerator` / 2^`exponent`, for an exponent of at most 64.
    #[inline]
    pub fn new(numerator: i64, exponent: u32) -> Self {
        assert!(exponent <= FRACTION_BITS, "{}", TOO_FINE);
        Self(i128::from(numerator) << (FRACTION_BITS - exponent))
    }

    /// The numerator in lowest terms, and the exponent of the denominator.
    #[inline]
    pub fn to_fraction(self) -> (i128, u32) {
        let shared = self.0.trailing_zeros().min(FRACTION_BITS);
        (self.0 >> shared, FRACTION_BITS - shared)
    }

    /// Half of the number.
    #[inline]
    pub fn half(self) -> Self {
        assert!(self.0 % 2 == 0, "{}", TOO_FINE);
        Self(self.0 / 2)
    }

    /// The simplest number that is above `low` and below `high`, where `None` means no bound: the
    /// integer nearest to 0, or else the fraction with the smallest denominator. `None` unless
    /// `low` is below `high`.
    #[inline]
    pub fn simplest_between(low: Option<Self>, high: Option<Self>) -> Option<Self> {
        let open = |bound| (bound, false);
        Self::simplest_within(low.map(open), high.map(open))
    }

    /// The same, where each bound comes with whether it is itself allowed.
    #[inline]
    pub(super) fn simplest_within(
        low: Option<(Self, bool)>,
        high: Option<(Self, bool)>,
    ) -> Option<Self> {
        let is_above = |x| low.map_or(true, |(low, allowed)| low < x || (allowed && low == x));
        let is_below = |x| high.map_or(true, |(high, allowed)| x < high || (allowed && x == high));
        let is_within = |&x: &Self| is_above(x) && is_below(x);
        // The bound that keeps 0 out, and the direction from it to the allowed numbers.
        let (bound, direction) = match (low, high) {
            (Some((low, _)), Some((high, _))) if low >= high => return Some(low).filter(is_within),
            (Some((low, _)), _) if !is_above(Self::ZERO) => (low, 1),
            (_, Some((high, _))) if !is_below(Self::ZERO) => (high, -1),
            _ => return Some(Self::ZERO),
        };
        // For each denominator in turn, try the two fractions next to that bound.
        let mut candidates = (0..=FRACTION_BITS).flat_map(|exponent| {
            let unit = ONE >> exponent;
            (0..2).map(move |steps| Self(bound.0 - bound.0 % unit) + Self(steps * direction * unit))
        });
        Some(candidates.find(is_within).expect(TOO_FINE))
    }
}

impl From<i64> for Dyadic {
    #[inline]
    fn from(integer: i64) -> Self {
        Self::new(integer, 0)
    }
}

impl Add for Dyadic {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.checked_add(other.0).expect(TOO_LARGE))
    }
}

impl AddAssign for Dyadic {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Dyadic {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.checked_sub(other.0).expect(TOO_LARGE))
    }
}

impl Neg for Dyadic {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i64> for Dyadic {
    type Output = Self;
    #[inline]
    fn mul(self, copies: i64) -> Self {
        Self(self.0.checked_mul(copies.into()).expect(TOO_LARGE))
    }
}

impl std::iter::Sum for Dyadic {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Dyadic {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self.to_fraction() {
            (integer, 0) => integer.to_string(),
            (numerator, exponent) => format!("{numerator}/{}", 1u128 << exponent),
        })
    }
}

impl fmt::Debug for Dyadic {
    #[inline]
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
