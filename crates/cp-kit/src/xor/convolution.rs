//! The Walsh–Hadamard transform and XOR convolution over the integers.

use super::butterflies::butterflies;
use super::simd::vectorized;
use std::convert::TryInto;

/// Replaces `values[k]` by the sum of all `values[i]`, negated where `i & k` has an odd number
/// of ones. O(n log n), in place.
///
/// # Panics
/// If the length is not a power of two, or a result does not fit an `i64`.
///
/// ```
/// let mut values = [1, 2, 3, 4];
/// cp_kit::xor::walsh_hadamard(&mut values);
/// assert_eq!(values, [10, -2, -4, 0]);
/// cp_kit::xor::inverse_walsh_hadamard(&mut values);
/// assert_eq!(values, [1, 2, 3, 4]);
/// ```
#[inline]
pub fn walsh_hadamard(values: &mut [i64]) {
    // Each step's inputs are half the sum and half the difference of its outputs, so no step
    // overflows unless a result does. The sign bit gathers what `checked_add` would branch on.
    let overflow = vectorized(
        #[inline(always)]
        || {
            let mut overflow = 0;
            butterflies(values, |x, y| {
                let (sum, difference) = (x.wrapping_add(y), x.wrapping_sub(y));
                overflow |= ((x ^ sum) & (y ^ sum)) | ((x ^ y) & (x ^ difference));
                (sum, difference)
            });
            overflow
        },
    );
    assert!(overflow >= 0, "the transform must fit an i64");
}

/// Undoes [`walsh_hadamard`], the division by n included. O(n log n), in place; never overflows.
///
/// # Panics
/// If the length is not a power of two, or a result is not an integer.
#[inline]
pub fn inverse_walsh_hadamard(values: &mut [i64]) {
    let odd = vectorized(
        #[inline(always)]
        || {
            let mut odd = 0;
            butterflies(values, |x, y| {
                odd |= x ^ y;
                ((x >> 1) + (y >> 1) + (x & y & 1), (x >> 1) - (y >> 1))
            });
            odd
        },
    );
    assert!(odd & 1 == 0, "the values must be the transform of integers");
}

/// The exact `c[k]` = sum of `a[i] * b[j]` over `i ^ j == k`. O(n log n) time, O(n) memory.
///
/// Only the results need to fit an `i64`: where the steps between might not, they use `i128`.
///
/// # Panics
/// If the lengths differ or are not powers of two, or a result does not fit an `i64`.
///
/// ```
/// assert_eq!(cp_kit::xor::xor_convolution(vec![1, 2], vec![3, -4]), [3 - 8, -4 + 6]);
/// ```
#[inline]
pub fn xor_convolution(mut a: Vec<i64>, mut b: Vec<i64>) -> Vec<i64> {
    assert!(a.len() == b.len(), "the lengths {} and {} must be equal", a.len(), b.len());
    let bound = |values: &[i64]| values.iter().map(|&x| i128::from(x).abs()).sum::<i128>().max(1);
    if bound(&a).saturating_mul(bound(&b)) > i64::MAX.into() {
        return wide_convolution(a, b).expect("the convolution must fit an i64");
    }
    walsh_hadamard(&mut a);
    walsh_hadamard(&mut b);
    a.iter_mut().zip(b).for_each(|(x, y)| *x *= y);
    inverse_walsh_hadamard(&mut a);
    a
}

/// `None` if a result does not fit.
#[inline]
fn wide_convolution(a: Vec<i64>, b: Vec<i64>) -> Option<Vec<i64>> {
    let [mut a, b] = [a, b].map(|values| {
        let mut wide: Vec<i128> = values.into_iter().map(i128::from).collect();
        butterflies(&mut wide, |x, y| (x + y, x - y));
        wide
    });
    // The products are the transform of the results: if those fit, these stay within n 2^63.
    for (x, y) in a.iter_mut().zip(b) {
        *x = x.checked_mul(y)?;
    }
    butterflies(&mut a, |x, y| ((x >> 1) + (y >> 1) + (x & 1), (x >> 1) - (y >> 1)));
    a.into_iter().map(|x| x.try_into().ok()).collect()
}
