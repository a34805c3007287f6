//! The loops that every Walsh–Hadamard transform shares.

/// This many values stay in the first-level cache while their low index bits are worked on.
const BLOCK: usize = 1 << 10;

/// For each index bit in turn, replaces every two values whose indices differ in just that bit
/// by their `butterfly`. Call it within `vectorized`, together with any state that `butterfly`
/// keeps, so that the state can live in a register.
#[inline(always)]
pub(super) fn butterflies<T: Copy>(values: &mut [T], mut butterfly: impl FnMut(T, T) -> (T, T)) {
    let n = values.len();
    assert!(n.is_power_of_two(), "the length {n} must be a power of two");
    // An even number of bits, since they are taken two at a time.
    let block_len = BLOCK.min(1 << (n.ilog2() / 2 * 2));
    let mut scratch = values[..block_len].to_vec();
    for block in values.chunks_exact_mut(block_len) {
        for _ in 0..block_len.ilog2() / 2 {
            lowest_bit(block, &mut scratch, &mut butterfly);
            lowest_bit(&scratch, block, &mut butterfly);
        }
    }
    higher_bits(values, block_len, &mut butterfly);
}

/// Works on the lowest index bit and rotates it to the top, so that one pass for each bit
/// restores the order. Unlike short strides in place, this loop vectorizes well.
#[inline(always)]
fn lowest_bit<T: Copy>(from: &[T], to: &mut [T], butterfly: &mut impl FnMut(T, T) -> (T, T)) {
    let (low, high) = to.split_at_mut(from.len() / 2);
    for ((x, y), pair) in low.iter_mut().zip(high).zip(from.chunks_exact(2)) {
        (*x, *y) = butterfly(pair[0], pair[1]);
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
