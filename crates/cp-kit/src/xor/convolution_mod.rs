//! The Walsh–Hadamard transform and XOR convolution modulo an odd number.

use super::butterflies::butterflies;
use super::montgomery::{Montgomery, SHIFT};
use super::simd::vectorized;

/// [`walsh_hadamard`](super::walsh_hadamard) modulo `modulus`. O(n log n), in place.
///
/// The modulus is any odd number below 2^31, prime or not. Values are reduced first.
///
/// # Panics
/// If the length is not a power of two, or the modulus is even or too large.
///
/// ```
/// let mut values = [1, 2, 3, 4];
/// cp_kit::xor::walsh_hadamard_mod(&mut values, 9);
/// assert_eq!(values, [1, 7, 5, 0]);
/// cp_kit::xor::inverse_walsh_hadamard_mod(&mut values, 9);
/// assert_eq!(values, [1, 2, 3, 4]);
/// ```
#[inline]
pub fn walsh_hadamard_mod(values: &mut [u32], modulus: u32) {
    let montgomery = Montgomery::new(modulus);
    montgomery.reduce(values);
    let butterfly = move |x, y| (montgomery.add(x, y), montgomery.subtract(x, y));
    vectorized(
        #[inline(always)]
        move || butterflies(values, butterfly),
    );
}

/// Undoes [`walsh_hadamard_mod`], the division by n included. O(n log n), in place.
///
/// # Panics
/// If the length is not a power of two, or the modulus is even or not below 2^31.
#[inline]
pub fn inverse_walsh_hadamard_mod(values: &mut [u32], modulus: u32) {
    walsh_hadamard_mod(values, modulus);
    let montgomery = Montgomery::new(modulus);
    montgomery.scale(values, montgomery.power_of_two(SHIFT, values.len()));
}

/// `c[k]` = sum of `a[i] * b[j]` over `i ^ j == k`, modulo `modulus`. O(n log n), within the
/// memory of `a` and `b`.
///
/// The modulus is any odd number below 2^31, prime or not. Values are reduced first.
///
/// # Panics
/// If the lengths differ or are not powers of two, or the modulus is even or too large.
///
/// ```
/// assert_eq!(cp_kit::xor::xor_convolution_mod(vec![1, 2], vec![3, 4], 7), [11 % 7, 10 % 7]);
/// ```
///
/// Used by `problems/lc-bitwise-xor-convolution`.
#[inline]
pub fn xor_convolution_mod(mut a: Vec<u32>, mut b: Vec<u32>, modulus: u32) -> Vec<u32> {
    assert!(a.len() == b.len(), "the lengths {} and {} must be equal", a.len(), b.len());
    walsh_hadamard_mod(&mut a, modulus);
    walsh_hadamard_mod(&mut b, modulus);
    let montgomery = Montgomery::new(modulus);
    // Compensates for both multiplications, and for the transform being n times its own inverse.
    let scale = montgomery.power_of_two(2 * SHIFT, a.len());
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
