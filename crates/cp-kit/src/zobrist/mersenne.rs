//! Arithmetic modulo the prime 2^61 - 1.

use super::keys::Keys;
use std::hash::Hash;
use std::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

const BITS: u32 = 61;
const PRIME: u64 = (1 << BITS) - 1;

/// A number modulo the prime 2^61 - 1, for polynomial hashes of your own.
///
/// To compare two polynomials, or two numbers that are too large to compute, evaluate both at
/// [`random`](Self::random) points. Unequal polynomials of degree d agree with probability at most
/// d / 2^61. Every operation is O(1), and a power O(log exponent).
///
/// # Panics
/// If 0 is inverted.
///
/// ```
/// use cp_kit::zobrist::Mod61;
///
/// let (x, one) = (Mod61::random("x"), Mod61::ONE);
/// assert_eq!((x + one).pow(2), x * x + Mod61::from(2) * x + one);
/// assert_ne!((x + one).pow(2), x * x + one);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mod61(u64);

impl Mod61 {
    /// The number 0.
    pub const ZERO: Self = Self(0);
    /// The number 1.
    pub const ONE: Self = Self(1);

    /// The random number that stands for `item` in this run.
    #[inline]
    pub fn random(item: impl Hash) -> Self {
        Self::reduced(Keys::new().of(item).0[0] >> (u64::BITS - BITS))
    }

    /// The number, which is below the prime.
    #[inline]
    pub fn value(self) -> u64 {
        self.0
    }

    /// This run's base for the dimension `axis`. It is not 0, and is unrelated to every key.
    #[inline]
    pub(super) fn base(axis: usize) -> Self {
        Self(1 + Keys::new().piece(axis, 1).0[0] % (PRIME - 1))
    }

    /// The product of `exponent` copies; 1 for none.
    #[inline]
    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::ONE;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= self;
            }
            (self, exponent) = (self * self, exponent / 2);
        }
        power
    }

    /// The number whose product with this one is 1, by Fermat's little theorem.
    #[inline]
    pub fn inverse(self) -> Self {
        assert!(self != Self::ZERO, "0 has no inverse");
        self.pow(PRIME - 2)
    }

    /// Takes `x` below twice the prime. If the subtraction wraps, `x` is the smaller.
    #[inline]
    fn reduced(x: u64) -> Self {
        Self(x.min(x.wrapping_sub(PRIME)))
    }
}

impl Add for Mod61 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::reduced(self.0 + other.0)
    }
}

impl Sub for Mod61 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::reduced(self.0 + PRIME - other.0)
    }
}

impl Mul for Mod61 {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        // 2^61 leaves the remainder 1, so the high part is added to the low part.
        let product = u128::from(self.0) * u128::from(other.0);
        Self::reduced((product >> BITS) as u64 + (product as u64 & PRIME))
    }
}

impl From<i64> for Mod61 {
    #[inline]
    fn from(integer: i64) -> Self {
        Self(integer.rem_euclid(PRIME as i64) as u64)
    }
}

impl std::iter::Sum for Mod61 {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}

impl AddAssign for Mod61 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Mod61 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign for Mod61 {
    #[inline]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
