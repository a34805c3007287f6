//! A [`BitVector`] as a set of indices.

use super::bit_vector::BitVector;
use std::ops::{BitAndAssign, BitOrAssign, Shl, Shr};

impl BitAndAssign<&BitVector> for BitVector {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        self.check_len(other.len());
        self.words.iter_mut().zip(&other.words).for_each(|(x, y)| *x &= y);
    }
}

impl BitOrAssign<&BitVector> for BitVector {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.check_len(other.len());
        self.words.iter_mut().zip(&other.words).for_each(|(x, y)| *x |= y);
    }
}

/// Moves bit i to i + `shift`, and drops the bits that pass the end. O(n / 64).
///
/// ```
/// let mut sums = cp_kit::xor::BitVector::from_digits(b"100000");
/// for weight in [2, 3] {
///     sums |= &(&sums << weight);
/// }
/// assert!(sums.ones().eq([0, 2, 3, 5]));
/// ```
impl Shl<usize> for &BitVector {
    type Output = BitVector;

    #[inline]
    fn shl(self, shift: usize) -> BitVector {
        let (mut moved, bits) = (BitVector::new(self.len()), shift % 64);
        let mut lower = 0;
        for (word, &source) in moved.words.iter_mut().skip(shift / 64).zip(&self.words) {
            *word = (two_words(lower, source) << bits >> 64) as u64;
            lower = source;
        }
        if let Some(last) = moved.words.last_mut() {
            *last &= u64::MAX >> (self.len().wrapping_neg() % 64);
        }
        moved
    }
}

/// Moves bit i to i - `shift`, and drops the bits that pass the start. O(n / 64).
impl Shr<usize> for &BitVector {
    type Output = BitVector;

    #[inline]
    fn shr(self, shift: usize) -> BitVector {
        let (mut moved, bits) = (BitVector::new(self.len()), shift % 64);
        let sources = self.words.get(shift / 64..).unwrap_or_default();
        let mut higher = 0;
        for (word, &source) in moved.words.iter_mut().zip(sources).rev() {
            *word = (two_words(source, higher) >> bits) as u64;
            higher = source;
        }
        moved
    }
}

#[inline]
fn two_words(low: u64, high: u64) -> u128 {
    (u128::from(high) << 64) | u128::from(low)
}
