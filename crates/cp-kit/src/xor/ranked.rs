//! Subset convolution by ranked zeta transforms, one block at a time.
//!
//! Give each value the factor x^(size of its set), its *rank*. In the OR convolution of those
//! polynomials, the term whose rank is the size of the union comes from disjoint sets alone.
//!
//! All the polynomials at once would take n + 1 times the memory of the values. So a mask is cut
//! into high and low bits, and the transforms are made for one high part at a time.

use super::butterflies::butterflies;
use super::masks::{submasks, supermasks};

/// With this many low bits, the three tables of one high part take about 1 MiB of `u32`s.
const LOW_BITS: u32 = 12;

/// `c[s]` = sum of `a[t] * b[s ^ t]` over the subsets t of s, in the ring that the closures define.
/// Its zero is `T::default()`.
#[inline(always)]
pub(super) fn convolve<T: Copy + Default>(
    a: &[T],
    b: &[T],
    add: impl Fn(T, T) -> T + Copy,
    subtract: impl Fn(T, T) -> T + Copy,
    multiply: impl Fn(T, T) -> T + Copy,
) -> Vec<T> {
    assert!(a.len() == b.len(), "the lengths {} and {} must be equal", a.len(), b.len());
    assert!(a.len().is_power_of_two(), "the length {} must be a power of two", a.len());
    let low_bits = a.len().ilog2().min(LOW_BITS) as usize;
    let high_bits = a.len().ilog2() as usize - low_bits;
    let mut tables = [(); 3].map(|()| Table::new(low_bits, high_bits));
    let [left, right, product] = &mut tables;
    let mut result = vec![T::default(); a.len()];
    for high in 0..1 << high_bits {
        left.transform(a, high, add);
        right.transform(b, high, add);
        product.multiply(left, right, size(high), add, multiply);
        product.transform_back(&mut result, high, add, subtract);
    }
    result
}

/// A polynomial for each low part: `rows[rank][low]`.
struct Table<T> {
    rows: Vec<Vec<T>>,
    /// The values of the high parts of each size: `by_size[size][low]`.
    by_size: Vec<Vec<T>>,
    low_bits: usize,
}

/// Products are made for this many neighbouring low parts together, whose sizes are close.
const LANE_BITS: usize = 5;

impl<T: Copy + Default> Table<T> {
    fn new(low_bits: usize, high_bits: usize) -> Self {
        let rows = |bits: usize| vec![vec![T::default(); 1 << low_bits]; bits + 1];
        Self { rows: rows(low_bits + high_bits), by_size: rows(high_bits), low_bits }
    }

    /// Becomes the ranked zeta transform of `values`, at the masks that start with `high`.
    #[inline(always)]
    fn transform(&mut self, values: &[T], high: usize, add: impl Fn(T, T) -> T + Copy) {
        let width = 1 << self.low_bits;
        self.by_size.iter_mut().chain(&mut self.rows).for_each(|row| row.fill(T::default()));
        for part in submasks(high) {
            combine(&mut self.by_size[size(part)], &values[part * width..][..width], add);
        }
        for low in 0..width {
            let ranks = self.rows[size(low)..].iter_mut();
            ranks.zip(&self.by_size[..=size(high)]).for_each(|(row, sums)| row[low] = sums[low]);
        }
        for row in &mut self.rows[..=size(high) + self.low_bits] {
            butterflies(row, |without, with| (without, add(with, without)));
        }
    }

    /// Becomes the product of two transforms. At a mask of size s, a factor has no rank above s,
    /// and no result reads a rank below s.
    #[inline(always)]
    fn multiply(
        &mut self,
        left: &Self,
        right: &Self,
        high_size: usize,
        add: impl Fn(T, T) -> T,
        multiply: impl Fn(T, T) -> T,
    ) {
        let lane_bits = LANE_BITS.min(self.low_bits);
        for (rank, row) in self.rows.iter_mut().enumerate().skip(high_size) {
            row.fill(T::default());
            for (index, lanes) in row.chunks_exact_mut(1 << lane_bits).enumerate() {
                let (start, least) = (index << lane_bits, high_size + size(index));
                if rank < least {
                    continue;
                }
                let most = rank.min(least + lane_bits);
                for i in rank - most..most + 1 {
                    let factors = left.rows[i][start..].iter().zip(&right.rows[rank - i][start..]);
                    for (sum, (&x, &y)) in lanes.iter_mut().zip(factors) {
                        *sum = add(*sum, multiply(x, y));
                    }
                }
            }
        }
    }

    /// Adds this block's share of the Möbius transform to every high part that holds `high`.
    #[inline(always)]
    fn transform_back(
        &mut self,
        result: &mut [T],
        high: usize,
        add: impl Fn(T, T) -> T + Copy,
        subtract: impl Fn(T, T) -> T + Copy,
    ) {
        let (width, least) = (1 << self.low_bits, size(high));
        for row in &mut self.rows[least..] {
            butterflies(row, |without, with| (without, subtract(with, without)));
        }
        for low in 0..width {
            let ranks = self.rows[least + size(low)..].iter();
            self.by_size[least..]
                .iter_mut()
                .zip(ranks)
                .for_each(|(sums, row)| sums[low] = row[low]);
        }
        for whole in supermasks(high, self.by_size.len() - 1) {
            let (target, share) =
                (&mut result[whole * width..][..width], &self.by_size[size(whole)]);
            if size(whole ^ high) % 2 == 0 {
                combine(target, share, add);
            } else {
                combine(target, share, subtract);
            }
        }
    }
}

#[inline(always)]
fn combine<T: Copy>(target: &mut [T], source: &[T], operation: impl Fn(T, T) -> T) {
    for (x, &y) in target.iter_mut().zip(source) {
        *x = operation(*x, y);
    }
}

#[inline(always)]
fn size(mask: usize) -> usize {
    mask.count_ones() as usize
}
