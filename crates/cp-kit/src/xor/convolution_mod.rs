//! The Walsh–Hadamard transform and XOR convolution modulo an odd number.

use super::butterflies::butterflies;
use super::simd::vectorized;

/// [`walsh_hadamard`](super::walsh_hadamard) modulo `modulus`. O(n log n), in place.
///
/// The modulus is any odd number below 2^31, prime or not. Values are reduced first.
///
/// # Panics
/// If the length is no power of two, or the modulus is even or too large.
///
/// ```
/// let mut values = [1, 2, 3, 4];
/// cp_kit::xor::walsh_hadamard_mod(&mut values, 9);
/// assert_eq!(values, [1, 7, 5, 0]);
/// cp_kit::xor::inverse_walsh_hadamard_mod(&mut values, 9);
/// assert_eq!(values, [1, 2, 3, 4]);
/// ```
pub fn walsh_hadamard_mod(values: &mut [u32], modulus: u32) {
    assert!(modulus % 2 == 1 && modulus >> 31 == 0, "the modulus {modulus} must be odd and < 2^31");
    if values.iter().fold(false, |large, &x| large | (x >= modulus)) {
        values.iter_mut().for_each(|x| *x %= modulus);
    }
    let butterfly = move |x, y| (subtract(x, modulus - y, modulus), subtract(x, y, modulus));
    vectorized(
        #[inline(always)]
        move || butterflies(values, butterfly),
    );
}

/// Undoes [`walsh_hadamard_mod`], the division by n included. O(n log n), in place.
///
/// # Panics
/// If the length is no power of two, or the modulus is even or not below 2^31.
pub fn inverse_walsh_hadamard_mod(values: &mut [u32], modulus: u32) {
    walsh_hadamard_mod(values, modulus);
    let montgomery = Montgomery::new(modulus);
    let scale = montgomery.power_of_two(32, values.len());
    vectorized(
        #[inline(always)]
        move || values.iter_mut().for_each(|x| *x = montgomery.multiply(*x, scale)),
    );
}

/// `c[k]` = sum of `a[i] * b[j]` over `i ^ j == k`, modulo `modulus`. O(n log n), within the
/// memory of `a` and `b`.
///
/// The modulus is any odd number below 2^31, prime or not. Values are reduced first.
///
/// # Panics
/// If the lengths differ or are no power of two, or the modulus is even or too large.
///
/// ```
/// assert_eq!(cp_kit::xor::xor_convolution_mod(vec![1, 2], vec![3, 4], 7), [11 % 7, 10 % 7]);
/// ```
///
/// Used by `problems/lc-bitwise-xor-convolution`.
pub fn xor_convolution_mod(mut a: Vec<u32>, mut b: Vec<u32>, modulus: u32) -> Vec<u32> {
    assert!(a.len() == b.len(), "the lengths {} and {} must be equal", a.len(), b.len());
    walsh_hadamard_mod(&mut a, modulus);
    walsh_hadamard_mod(&mut b, modulus);
    let montgomery = Montgomery::new(modulus);
    // Makes up for both multiplications, and for the transform being n times its own inverse.
    let scale = montgomery.power_of_two(64, a.len());
    let pairs = a.iter_mut().zip(&b);
    vectorized(
        #[inline(always)]
        move || {
            for (x, &y) in pairs {
                *x = montgomery.multiply(montgomery.multiply(*x, y), scale);
            }
        },
    );
    walsh_hadamard_mod(&mut a, modulus);
    a
}

/// `x - y` for `x < modulus` and `y <= modulus`, without a branch: the wrong candidate is larger.
#[inline(always)]
fn subtract(x: u32, y: u32, modulus: u32) -> u32 {
    let difference = x.wrapping_sub(y);
    difference.min(difference.wrapping_add(modulus))
}

/// Multiplication that needs no division.
#[derive(Clone, Copy)]
struct Montgomery {
    modulus: u32,
    /// The inverse of the modulus, modulo 2^32.
    inverse: u32,
}

impl Montgomery {
    fn new(modulus: u32) -> Self {
        // An odd number is its own inverse modulo 8, and each Newton step doubles the right bits.
        let step = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(modulus.wrapping_mul(x)));
        Self { modulus, inverse: (0..4).fold(modulus, step) }
    }

    /// `x * y / 2^32`, for reduced `x` and `y`.
    #[inline(always)]
    fn multiply(self, x: u32, y: u32) -> u32 {
        let high = |x: u32, y: u32| ((u64::from(x) * u64::from(y)) >> 32) as u32;
        // This multiple of the modulus has the same low half as the product.
        let multiple = x.wrapping_mul(y).wrapping_mul(self.inverse);
        subtract(high(x, y), high(multiple, self.modulus), self.modulus)
    }

    /// `2^exponent / n`, for a power of two `n <= 2^exponent`.
    fn power_of_two(self, exponent: u32, n: usize) -> u32 {
        ((1u128 << exponent) / n as u128 % u128::from(self.modulus)) as u32
    }
}
