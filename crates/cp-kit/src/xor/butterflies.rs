//! The loops that every Walsh–Hadamard transform shares.

use super::simd::vectorized;

/// This many values stay in the first-level cache while their low index bits are worked on.
const BLOCK: usize = 1 << 11;

/// For each index bit in turn, replaces every two values whose indices differ in just that bit
/// by their `butterfly`.
#[inline(always)]
pub(super) fn butterflies<T: Copy>(values: &mut [T], mut butterfly: impl FnMut(T, T) -> (T, T)) {
    let n = values.len();
    assert!(n.is_power_of_two(), "the length {n} must be a power of two");
    vectorized(
        #[inline(always)]
        || {
            for block in values.chunks_mut(BLOCK) {
                // Constant strides let the compiler shuffle within its vectors.
                one_bit(block, 1, &mut butterfly);
                one_bit(block, 2, &mut butterfly);
                one_bit(block, 4, &mut butterfly);
                one_bit(block, 8, &mut butterfly);
                one_bit(block, 16, &mut butterfly);
                higher_bits(block, 32, &mut butterfly);
            }
            higher_bits(values, BLOCK, &mut butterfly);
        },
    );
}

#[inline(always)]
fn one_bit<T: Copy>(values: &mut [T], stride: usize, butterfly: &mut impl FnMut(T, T) -> (T, T)) {
    for chunk in values.chunks_exact_mut(2 * stride) {
        let (low, high) = chunk.split_at_mut(stride);
        for (x, y) in low.iter_mut().zip(high) {
            (*x, *y) = butterfly(*x, *y);
        }
    }
}

/// The bit worth `stride` and all above it, two to a pass over memory.
#[inline(always)]
fn higher_bits<T: Copy>(
    values: &mut [T],
    mut stride: usize,
    butterfly: &mut impl FnMut(T, T) -> (T, T),
) {
    while 4 * stride <= values.len() {
        for chunk in values.chunks_exact_mut(4 * stride) {
            let (low, high) = chunk.split_at_mut(2 * stride);
            let ((a, b), (c, d)) = (low.split_at_mut(stride), high.split_at_mut(stride));
            for ((a, b), (c, d)) in a.iter_mut().zip(b).zip(c.iter_mut().zip(d)) {
                let (low, high) = (butterfly(*a, *b), butterfly(*c, *d));
                (*a, *c) = butterfly(low.0, high.0);
                (*b, *d) = butterfly(low.1, high.1);
            }
        }
        stride *= 4;
    }
    one_bit(values, stride, butterfly);
}
