//! Arithmetic modulo the prime 2^61 - 1, and the random numbers that polynomial hashes use.

use super::keys::Keys;
use std::hash::Hash;
use std::ops::{Add, Mul, Sub};

const PRIME: u64 = (1 << 61) - 1;

/// A number below the prime.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Residue(u64);

impl Residue {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1);

    /// The random number that stands for `item` in this run.
    #[inline]
    pub(super) fn key(item: impl Hash) -> Self {
        Self::reduced(Keys::new().of(item).0[0] >> 3)
    }

    /// This run's base for the dimension `axis`. It is not 0, and is unrelated to every key.
    pub(super) fn base(axis: usize) -> Self {
        Self(1 + Keys::new().piece(axis, 1).0[0] % (PRIME - 1))
    }

    pub(super) fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::ONE;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = power * self;
            }
            (self, exponent) = (self * self, exponent / 2);
        }
        power
    }

    /// By Fermat's little theorem.
    pub(super) fn inverse(self) -> Self {
        self.pow(PRIME - 2)
    }

    /// Takes `x` below twice the prime. If the subtraction wraps, `x` is the smaller.
    #[inline]
    fn reduced(x: u64) -> Self {
        Self(x.min(x.wrapping_sub(PRIME)))
    }
}

impl Add for Residue {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::reduced(self.0 + other.0)
    }
}

impl Sub for Residue {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::reduced(self.0 + PRIME - other.0)
    }
}

impl Mul for Residue {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        // 2^61 leaves the remainder 1, so the high part is added to the low part.
        let product = u128::from(self.0) * u128::from(other.0);
        Self::reduced((product >> 61) as u64 + (product as u64 & PRIME))
    }
}
