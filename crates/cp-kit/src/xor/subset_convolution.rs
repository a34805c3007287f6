//! Sums over the ways to cut a set into parts.

#[cfg(target_arch = "x86_64")]
use super::lanes_avx2::Avx2Ring;
use super::montgomery::{Montgomery, SHIFT};
use super::ranked::convolve;
use super::simd::vectorized;
use std::ops::{Add, Mul, Sub};

/// `c[k]` = sum of `a[i] * b[j]` over the disjoint masks i and j with `i | j == k`.
///
/// For 2^n values it takes O(n² 2^n) time up to n = 24 or so, and O(2^n) memory. Values are of any
/// type whose default is zero, such as a modint. Sums on the way can be negative, and far larger
/// than the results: use `Wrapping` integers, with which only the results must fit.
///
/// # Panics
/// If the lengths differ or are not powers of two.
///
/// ```
/// let c = cp_kit::xor::subset_convolution(vec![1, 2, 3, 4], vec![5, 6, 7, 8]);
/// assert_eq!(c, [5, 6 + 10, 7 + 15, 8 + 14 + 18 + 20]);
/// ```
pub fn subset_convolution<T>(a: Vec<T>, b: Vec<T>) -> Vec<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    product(&a, &b)
}

/// [`subset_convolution`] modulo any odd number below 2^31, prime or not. Values are reduced first.
/// It is faster than with a modint.
///
/// # Panics
/// If the lengths differ or are not powers of two, or the modulus is even or too large.
///
/// ```
/// assert_eq!(cp_kit::xor::subset_convolution_mod(vec![1, 2], vec![3, 4], 7), [3, 10 % 7]);
/// ```
///
/// Used by `problems/lc-subset-convolution`.
#[inline]
pub fn subset_convolution_mod(mut a: Vec<u32>, mut b: Vec<u32>, modulus: u32) -> Vec<u32> {
    let ring = Montgomery::new(modulus);
    ring.reduce(&mut a);
    ring.reduce(&mut b);
    product_mod(&a, &b, ring)
}

/// For each set, the sum over its partitions of the product of `parts[p]` over the parts p.
///
/// The empty set has one partition, and `parts[0]` is not read. It has the cost of one
/// [`subset_convolution`], and needs no division.
///
/// # Panics
/// If the length is not a power of two.
///
/// ```
/// // A set of three has five partitions.
/// let partitions = cp_kit::xor::subset_exp(&[1; 8]);
/// assert_eq!(partitions, [1, 1, 1, 2, 1, 2, 2, 5]);
/// assert_eq!(cp_kit::xor::subset_log(&partitions), [0, 1, 1, 1, 1, 1, 1, 1]);
/// ```
pub fn subset_exp<T>(parts: &[T]) -> Vec<T>
where
    T: Copy + Default + From<u8> + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    subset_exp_with(parts, T::from(1))
}

/// [`subset_exp`] for a type that cannot make its `one` from a `u8`, such as `Wrapping`.
///
/// ```
/// use std::num::Wrapping;
///
/// let wholes = cp_kit::xor::subset_exp_with(&[Wrapping(16u8); 4], Wrapping(1));
/// assert_eq!(wholes[0b11], Wrapping(16)); // 16 + 16 × 16, modulo 256
/// ```
pub fn subset_exp_with<T>(parts: &[T], one: T) -> Vec<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    exp_by(parts, one, product)
}

/// [`subset_exp`] modulo any odd number below 2^31, prime or not. Values are reduced first. It is
/// faster than with a modint.
///
/// # Panics
/// If the length is not a power of two, or the modulus is even or too large.
///
/// ```
/// let partitions = cp_kit::xor::subset_exp_mod(vec![1; 8], 3);
/// assert_eq!(partitions, [1, 1, 1, 2, 1, 2, 2, 5 % 3]);
/// assert_eq!(cp_kit::xor::subset_log_mod(partitions, 3), [0, 1, 1, 1, 1, 1, 1, 1]);
/// ```
#[inline]
pub fn subset_exp_mod(mut parts: Vec<u32>, modulus: u32) -> Vec<u32> {
    let ring = Montgomery::new(modulus);
    ring.reduce(&mut parts);
    exp_by(&parts, 1 % modulus, |a, b| product_mod(a, b, ring))
}

/// Undoes [`subset_exp`]: from a count of all structures on each set, such as subgraphs, it gives
/// the count of the connected ones.
///
/// `wholes[0]` is taken as 1, and the result for the empty set is 0. It has the cost of two
/// [`subset_convolution`]s, and needs no division.
///
/// # Panics
/// If the length is not a power of two.
pub fn subset_log<T>(wholes: &[T]) -> Vec<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    log_by(wholes, T::add, T::sub, product)
}

/// [`subset_log`] modulo any odd number below 2^31, which undoes [`subset_exp_mod`].
///
/// # Panics
/// If the length is not a power of two, or the modulus is even or too large.
#[inline]
pub fn subset_log_mod(mut wholes: Vec<u32>, modulus: u32) -> Vec<u32> {
    let ring = Montgomery::new(modulus);
    ring.reduce(&mut wholes);
    log_by(
        &wholes,
        |x, y| ring.add(x, y),
        |x, y| ring.subtract(x, y),
        |a, b| product_mod(a, b, ring),
    )
}

fn exp_by<T: Copy>(parts: &[T], one: T, product: impl Fn(&[T], &[T]) -> Vec<T>) -> Vec<T> {
    let mut wholes = vec![one];
    for half in halves(parts.len()) {
        // Choose the part that holds the highest element, and partition the rest.
        let with_highest = product(&parts[half..2 * half], &wholes);
        wholes.extend(with_highest);
    }
    wholes
}

fn log_by<T: Copy + Default>(
    wholes: &[T],
    add: impl Fn(T, T) -> T,
    subtract: impl Fn(T, T) -> T,
    product: impl Fn(&[T], &[T]) -> Vec<T>,
) -> Vec<T> {
    // `inverse` is the inverse of `wholes[..half]` under subset convolution: exp(-parts). It has
    // 0 in place of its first value, since `T` may have no way to make a 1.
    let (mut parts, mut inverse) = (vec![T::default()], vec![T::default()]);
    let times = |a: &[T], inverse: &[T]| -> Vec<T> {
        product(a, inverse).into_iter().zip(a).map(|(x, &y)| add(x, y)).collect()
    };
    for half in halves(wholes.len()) {
        parts.extend(times(&wholes[half..2 * half], &inverse));
        if 2 * half < wholes.len() {
            let negated = times(&parts[half..], &inverse);
            inverse.extend(negated.into_iter().map(|x| subtract(T::default(), x)));
        }
    }
    parts
}

fn product<T>(a: &[T], b: &[T]) -> Vec<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    vectorized(
        #[inline(always)]
        || convolve(a, b, (T::add, T::sub, T::mul)),
    )
}

#[inline]
fn product_mod(a: &[u32], b: &[u32], ring: Montgomery) -> Vec<u32> {
    let mut product = divided_product(a, b, ring);
    ring.scale(&mut product, ring.power_of_two(2 * SHIFT, 1));
    product
}

/// The subset convolution, divided by 2^32.
#[inline]
fn divided_product(a: &[u32], b: &[u32], ring: Montgomery) -> Vec<u32> {
    #[cfg(target_arch = "x86_64")]
    if let Some(ring) = Avx2Ring::new(ring) {
        return vectorized(
            #[inline(always)]
            move || convolve(a, b, ring),
        );
    }
    let (add, subtract) = (move |x, y| ring.add(x, y), move |x, y| ring.subtract(x, y));
    convolve(a, b, (add, subtract, move |x, y| ring.multiply(x, y)))
}

/// The powers of two below `len`.
#[inline]
fn halves(len: usize) -> impl Iterator<Item = usize> {
    assert!(len.is_power_of_two(), "the length {len} must be a power of two");
    (0..len.ilog2()).map(|bit| 1 << bit)
}
