//! The loops that the Walsh–Hadamard, zeta and Möbius transforms share.

use std::convert::TryInto;

/// This many values stay in the first-level cache while their low index bits are worked on.
const BLOCK: usize = 1 << 12;
/// This many values stay in registers.
const FEW: usize = 16;

/// For each index bit in turn, replaces every two values whose indices differ in just that bit
/// by their `butterfly`. Call it within `vectorized`, together with any state that `butterfly`
/// keeps, so that the state can live in a register.
#[inline(always)]
pub(super) fn butterflies<T: Copy>(values: &mut [T], mut butterfly: impl FnMut(T, T) -> (T, T)) {
    let n = values.len();
    assert!(n.is_power_of_two(), "the length {n} must be a power of two");
    if n < FEW {
        return higher_bits(values, 1, &mut butterfly);
    }
    for block in values.chunks_exact_mut(BLOCK.min(n)) {
        for few in block.chunks_exact_mut(FEW) {
            lowest_bits(few.try_into().unwrap(), &mut butterfly);
        }
        higher_bits(block, FEW, &mut butterfly);
    }
    higher_bits(values, BLOCK.min(n), &mut butterfly);
}

/// Each pass works on the lowest index bit and rotates it to the top, so that one pass for each
/// bit restores the order. Unlike short strides in place, this vectorizes well.
#[inline(always)]
fn lowest_bits<T: Copy>(values: &mut [T; FEW], butterfly: &mut impl FnMut(T, T) -> (T, T)) {
    for _ in 0..FEW.ilog2() {
        let old = *values;
        for i in 0..FEW / 2 {
            (values[i], values[FEW / 2 + i]) = butterfly(old[2 * i], old[2 * i + 1]);
        }
    }
}

/// The bit worth `stride` and all above it, two in each pass over memory.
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
    // One bit is left, or none, and then `high` is empty.
    let (low, high) = values.split_at_mut(stride);
    for (x, y) in low.iter_mut().zip(high) {
        (*x, *y) = butterfly(*x, *y);
    }
}
