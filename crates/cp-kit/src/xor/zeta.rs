//! Sums over subsets and supersets, and the AND and OR convolutions.
//!
//! An index is a bit mask, and a length is a power of two. Values are of any type with the needed
//! operators, such as integers or modints. With integers, every sum on the way must fit the type,
//! or else use `Wrapping`, with which only the results must.

use super::butterflies::butterflies;
use super::simd::vectorized;
use std::ops::{Add, Mul, Sub};

/// Replaces `values[s]` by the `combine` of `values[t]` over all subsets t of s, each taken once.
/// `combine` is associative and commutative, such as `max`. O(n log n), in place.
///
/// # Panics
/// If the length is not a power of two.
///
/// ```
/// let mut best = [1, 7, 4, 2];
/// cp_kit::xor::fold_subsets(&mut best, i32::max);
/// assert_eq!(best, [1, 7, 4, 7]);
/// ```
pub fn fold_subsets<T: Copy>(values: &mut [T], mut combine: impl FnMut(T, T) -> T) {
    vectorized(
        #[inline(always)]
        move || butterflies(values, |without, with| (without, combine(with, without))),
    );
}

/// [`fold_subsets`] over the supersets t of s.
///
/// ```
/// let mut best = [1, 7, 4, 2];
/// cp_kit::xor::fold_supersets(&mut best, i32::max);
/// assert_eq!(best, [7, 7, 4, 2]);
/// ```
pub fn fold_supersets<T: Copy>(values: &mut [T], mut combine: impl FnMut(T, T) -> T) {
    vectorized(
        #[inline(always)]
        move || butterflies(values, |without, with| (combine(without, with), with)),
    );
}

/// The zeta transform: replaces `values[s]` by the sum over the subsets of s. O(n log n), in place.
///
/// # Panics
/// If the length is not a power of two.
///
/// ```
/// let mut values = [1, 2, 3, 4];
/// cp_kit::xor::subset_zeta(&mut values);
/// assert_eq!(values, [1, 3, 4, 10]);
/// cp_kit::xor::subset_mobius(&mut values);
/// assert_eq!(values, [1, 2, 3, 4]);
/// ```
pub fn subset_zeta<T: Copy + Add<Output = T>>(values: &mut [T]) {
    fold_subsets(values, T::add);
}

/// The Möbius transform, which undoes [`subset_zeta`].
pub fn subset_mobius<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    fold_subsets(values, T::sub);
}

/// [`subset_zeta`] over the supersets of s.
pub fn superset_zeta<T: Copy + Add<Output = T>>(values: &mut [T]) {
    fold_supersets(values, T::add);
}

/// The Möbius transform, which undoes [`superset_zeta`].
pub fn superset_mobius<T: Copy + Sub<Output = T>>(values: &mut [T]) {
    fold_supersets(values, T::sub);
}

/// `c[k]` = sum of `a[i] * b[j]` over `i | j == k`. O(n log n), within the memory of `a` and `b`.
///
/// # Panics
/// If the lengths differ or are not powers of two.
///
/// ```
/// assert_eq!(cp_kit::xor::or_convolution(vec![1, 2], vec![3, 4]), [3, 4 + 6 + 8]);
/// ```
pub fn or_convolution<T>(a: Vec<T>, b: Vec<T>) -> Vec<T>
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    or_convolution_by(a, b, T::add, T::sub, T::mul)
}

/// [`or_convolution`] over `i & j == k`.
///
/// ```
/// assert_eq!(cp_kit::xor::and_convolution(vec![1, 2], vec![3, 4]), [3 + 4 + 6, 8]);
/// ```
pub fn and_convolution<T>(a: Vec<T>, b: Vec<T>) -> Vec<T>
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    complemented(or_convolution(complemented(a), complemented(b)))
}

/// [`or_convolution`] modulo any positive `modulus`. Values are reduced first.
///
/// # Panics
/// If the lengths differ or are not powers of two, or the modulus is 0.
///
/// ```
/// assert_eq!(cp_kit::xor::or_convolution_mod(vec![1, 2], vec![3, 4], 10), [3, 18 % 10]);
/// ```
#[inline]
pub fn or_convolution_mod(mut a: Vec<u32>, mut b: Vec<u32>, modulus: u32) -> Vec<u32> {
    assert!(modulus > 0, "the modulus must be positive");
    // The quotient by this reciprocal is at most 1 too small, and a division is slow.
    let (wide, reciprocal) = (u64::from(modulus), u128::from(u64::MAX / u64::from(modulus)));
    let reduce = move |x: u64| {
        let rest = x - ((u128::from(x) * reciprocal) >> 64) as u64 * wide;
        rest.min(rest.wrapping_sub(wide)) as u32
    };
    a.iter_mut().chain(&mut b).filter(|x| **x >= modulus).for_each(|x| *x %= modulus);
    let subtract =
        move |x: u32, y: u32| x.wrapping_sub(y).wrapping_add(if x < y { modulus } else { 0 });
    let multiply = move |x, y| reduce(u64::from(x) * u64::from(y));
    or_convolution_by(a, b, move |x, y| subtract(x, modulus - y), subtract, multiply)
}

/// [`or_convolution_mod`] over `i & j == k`.
///
/// ```
/// assert_eq!(cp_kit::xor::and_convolution_mod(vec![1, 2], vec![3, 4], 10), [13 % 10, 8]);
/// ```
#[inline]
pub fn and_convolution_mod(a: Vec<u32>, b: Vec<u32>, modulus: u32) -> Vec<u32> {
    complemented(or_convolution_mod(complemented(a), complemented(b), modulus))
}

fn or_convolution_by<T: Copy>(
    mut a: Vec<T>,
    mut b: Vec<T>,
    add: impl Fn(T, T) -> T + Copy,
    subtract: impl Fn(T, T) -> T,
    multiply: impl Fn(T, T) -> T,
) -> Vec<T> {
    assert!(a.len() == b.len(), "the lengths {} and {} must be equal", a.len(), b.len());
    fold_subsets(&mut a, add);
    fold_subsets(&mut b, add);
    a.iter_mut().zip(b).for_each(|(x, y)| *x = multiply(*x, y));
    fold_subsets(&mut a, subtract);
    a
}

/// Moves each value to the complement of its mask, which turns AND into OR.
fn complemented<T>(mut values: Vec<T>) -> Vec<T> {
    values.reverse();
    values
}
