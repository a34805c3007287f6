//! Arithmetic modulo an odd number below 2^31, with no division and no branch.

use super::simd::vectorized;

/// Each [`Montgomery::multiply`] also divides by 2 to this power.
pub(super) const SHIFT: u32 = 32;

/// A modulus, prepared for multiplication.
#[derive(Clone, Copy)]
pub(super) struct Montgomery {
    pub(super) modulus: u32,
    /// The inverse of the modulus, modulo 2^32.
    pub(super) inverse: u32,
}

impl Montgomery {
    #[inline]
    pub(super) fn new(modulus: u32) -> Self {
        assert!(
            modulus % 2 == 1 && modulus >> 31 == 0,
            "the modulus {modulus} must be odd and < 2^31"
        );
        // An odd number is its own inverse modulo 8, and each Newton step doubles the number of
        // correct bits. So four steps take it from 3 bits to 48, which is more than 32.
        let step = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(modulus.wrapping_mul(x)));
        Self { modulus, inverse: (0..4).fold(modulus, step) }
    }

    /// Brings every value below the modulus.
    #[inline]
    pub(super) fn reduce(self, values: &mut [u32]) {
        let greatest = vectorized(
            #[inline(always)]
            || values.iter().fold(0, |greatest, &x| x.max(greatest)),
        );
        if greatest >= self.modulus {
            values.iter_mut().for_each(|x| *x %= self.modulus);
        }
    }

    /// [Multiplies](Self::multiply) every value by `factor`.
    #[inline]
    pub(super) fn scale(self, values: &mut [u32], factor: u32) {
        vectorized(
            #[inline(always)]
            move || values.iter_mut().for_each(|x| *x = self.multiply(*x, factor)),
        );
    }

    /// `x + y`, for reduced `x` and `y`.
    #[inline(always)]
    pub(super) fn add(self, x: u32, y: u32) -> u32 {
        self.subtract(x + y, self.modulus)
    }

    /// `x - y`, if that lies in `-modulus..modulus`. The wrong candidate is the larger one.
    #[inline(always)]
    pub(super) fn subtract(self, x: u32, y: u32) -> u32 {
        let difference = x.wrapping_sub(y);
        difference.min(difference.wrapping_add(self.modulus))
    }

    /// `x * y / 2^32`, for reduced `x` and `y`.
    #[inline(always)]
    pub(super) fn multiply(self, x: u32, y: u32) -> u32 {
        let high = |x: u32, y: u32| ((u64::from(x) * u64::from(y)) >> SHIFT) as u32;
        // This multiple of the modulus has the same low half as the product.
        let multiple = x.wrapping_mul(y).wrapping_mul(self.inverse);
        self.subtract(high(x, y), high(multiple, self.modulus))
    }

    /// `2^exponent / n`, for a power of two `n <= 2^exponent`.
    #[inline]
    pub(super) fn power_of_two(self, exponent: u32, n: usize) -> u32 {
        ((1u128 << exponent) / n as u128 % u128::from(self.modulus)) as u32
    }
}
