//! Subset convolution by ranked zeta transforms, one block at a time.
//!
//! Give each value the factor x^(size of its set), its *rank*. In the OR convolution of those
//! polynomials, the term whose rank is the size of the union comes from disjoint sets alone.
//!
//! All the polynomials at once would take n + 1 times the memory of the values. So a mask is cut
//! into high, middle and [lane](super::lanes) bits, and the transforms are made for one high part
//! at a time.
//!
//! Terms are counted from the size of the bits that a transform has passed. This leaves out those
//! that are zero or are never read, which is most of them:
//! - In a factor, term d is the sum over the subsets that lack d elements.
//! - In the product, term e has a rank of e more than the size. Only a set with e more elements
//!   reads it.

use super::lanes::{LANE_BITS, LANES, LaneProduct, Lanes, Ring};
use super::masks::{submasks, supermasks};

/// Each high bit halves the tables, and makes `gather` and `scatter` take 1.5 times as long.
const HIGH_BITS: usize = 7;

/// `c[s]` = sum of `a[t] * b[s ^ t]` over the subsets t of s.
#[inline(always)]
pub(super) fn convolve<T: Copy + Default>(a: &[T], b: &[T], ring: impl Ring<T>) -> Vec<T> {
    let n = a.len();
    assert!(n == b.len(), "the lengths {n} and {} must be equal", b.len());
    assert!(n.is_power_of_two(), "the length {n} must be a power of two");
    let bits = (n.ilog2() as usize).saturating_sub(LANE_BITS);
    let high_bits = (bits / 2).min(HIGH_BITS);
    let (width, terms) = (1 << (bits - high_bits), bits + 1);
    // Each holds a polynomial for each middle part.
    let mut tables = [(); 2].map(|()| vec![Lanes::default(); width * terms]);
    let mut rows = vec![vec![Lanes::default(); width]; high_bits + 1];
    let mut result = vec![T::default(); n.max(LANES)];
    let padded = [a, b].map(|values| Lanes::padded(values).0);
    let factors = if n < LANES { [&padded[0][..], &padded[1]] } else { [a, b] };
    for high in 0..1 << high_bits {
        for (values, table) in factors.iter().zip(&mut tables) {
            let rows = &mut rows[..=size(high)];
            gather(ring, values, high, rows);
            for (middle, polynomial) in table.chunks_exact_mut(terms).enumerate() {
                polynomial.iter_mut().zip(&*rows).for_each(|(term, row)| *term = row[middle]);
            }
        }
        convolve_middles(ring, &mut tables, terms, size(high));
        let rows = &mut rows[..=high_bits - size(high)];
        for (middle, polynomial) in tables[0].chunks_exact(terms).enumerate() {
            rows.iter_mut().zip(polynomial).for_each(|(row, term)| row[middle] = *term);
        }
        scatter(ring, rows, high, high_bits, &mut result);
    }
    result.truncate(n);
    result
}

/// The zeta transform of the high bits, at `high`: `rows[term][middle]`.
#[inline(always)]
fn gather<T: Copy + Default>(
    ring: impl Ring<T>,
    values: &[T],
    high: usize,
    rows: &mut [Vec<Lanes<T>>],
) {
    rows.iter_mut().for_each(|row| row.fill(Lanes::default()));
    for part in submasks(high) {
        let row = &mut rows[size(high ^ part)];
        let values = values[part * row.len() * LANES..].chunks_exact(LANES);
        for (sum, values) in row.iter_mut().zip(values) {
            *sum = ring.add(*sum, Lanes::padded(values));
        }
    }
}

/// Adds the share of `high` in the Möbius transform of the high bits to each part that holds it.
#[inline(always)]
fn scatter<T: Copy + Default>(
    ring: impl Ring<T>,
    rows: &[Vec<Lanes<T>>],
    high: usize,
    high_bits: usize,
    result: &mut [T],
) {
    for whole in supermasks(high, high_bits) {
        let more = size(whole ^ high);
        let sums = result[whole * rows[more].len() * LANES..].chunks_exact_mut(LANES);
        for (sums, &share) in sums.zip(&rows[more]) {
            let old = Lanes::padded(sums);
            let new = if more % 2 == 0 { ring.add(old, share) } else { ring.subtract(old, share) };
            sums.copy_from_slice(&new.0);
        }
    }
}

/// The zeta transforms of the middle bits, the product, and its Möbius transform, which replaces
/// the first table. It goes depth first, so that most steps find their polynomials in the cache.
#[inline(always)]
fn convolve_middles<T: Copy + Default>(
    ring: impl Ring<T>,
    tables: &mut [Vec<Lanes<T>>; 2],
    terms: usize,
    high_size: usize,
) {
    let width = tables[0].len() / terms;
    let mut product = LaneProduct::new(terms);
    for middle in 0..width {
        let size = high_size + size(middle);
        let (start, known, wanted) = (middle * terms, size + 1, terms - size);
        // The blocks that start here.
        for bit in (0..(middle | width).trailing_zeros()).rev() {
            for table in tables.iter_mut() {
                for (without, with) in pairs(&mut table[start..], terms, bit) {
                    with[known] = without[known - 1];
                    for (x, &y) in with[1..known].iter_mut().zip(without) {
                        *x = ring.add(*x, y);
                    }
                }
            }
        }
        let [left, right] = tables;
        product.multiply(ring, &mut left[start..], &right[start..], known, wanted);
        // The blocks that end here.
        for bit in 0..middle.trailing_ones() {
            for (without, with) in pairs(&mut left[(middle + 1 - (2 << bit)) * terms..], terms, bit)
            {
                for (x, &y) in with[..wanted].iter_mut().zip(&without[1..]) {
                    *x = ring.subtract(*x, y);
                }
            }
        }
    }
}

/// The polynomials at the start of `table` whose places differ in just `bit`.
#[inline(always)]
fn pairs<T>(table: &mut [T], terms: usize, bit: u32) -> impl Iterator<Item = (&[T], &mut [T])> {
    let (without, with) = table.split_at_mut(terms << bit);
    without.chunks_exact(terms).zip(with.chunks_exact_mut(terms))
}

#[inline(always)]
fn size(mask: usize) -> usize {
    mask.count_ones() as usize
}
