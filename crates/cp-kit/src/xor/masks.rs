//! Listing the subsets of a bit mask.

use std::iter::successors;

/// The indices of the ones in `mask`, ascending. O(1) each.
///
/// ```
/// assert!(cp_kit::xor::bits_of(0b1101).eq([0, 2, 3]));
/// ```
#[inline]
pub fn bits_of(mask: usize) -> impl Iterator<Item = usize> + Clone {
    let rests = successors(Some(mask), |&rest| Some(rest & rest.checked_sub(1)?));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Every mask whose ones are among those of `mask`, descending from `mask` to 0. O(1) each, and
/// 3^n in all for all masks of n bits.
///
/// ```
/// assert!(cp_kit::xor::submasks(0b101).eq([0b101, 0b100, 0b001, 0]));
/// ```
#[inline]
pub fn submasks(mask: usize) -> impl Iterator<Item = usize> + Clone {
    successors(Some(mask), move |&sub| Some(sub.checked_sub(1)? & mask))
}

/// Every mask of `n` bits that has all the ones of `mask`, ascending from `mask`. O(1) each.
///
/// # Panics
/// If `n` is above `usize::BITS`, or `mask` has more than `n` bits.
///
/// ```
/// assert!(cp_kit::xor::supermasks(0b010, 3).eq([0b010, 0b011, 0b110, 0b111]));
/// ```
#[inline]
pub fn supermasks(mask: usize, n: usize) -> impl Iterator<Item = usize> + Clone {
    let all = low_ones(n);
    assert!(mask <= all, "the mask {mask:#b} must have at most {n} bits");
    submasks(all ^ mask).map(move |missing| all ^ missing)
}

/// Every mask of `n` bits with exactly `k` ones, ascending; none if `k` is above `n`. O(1) each.
///
/// # Panics
/// If `n` is above `usize::BITS`.
///
/// ```
/// assert!(cp_kit::xor::k_subsets(3, 2).eq([0b011, 0b101, 0b110]));
/// ```
#[inline]
pub fn k_subsets(n: usize, k: usize) -> impl Iterator<Item = usize> + Clone {
    let all = low_ones(n);
    successors((k <= n).then(|| low_ones(k)), move |&mask| {
        // The top bit of the lowest run of ones moves up, and the rest of the run goes to bit 0.
        let lowest = mask & mask.wrapping_neg();
        let carried = mask.checked_add(lowest).filter(|&next| mask < next && next <= all)?;
        Some(carried | (mask & !carried) >> lowest.trailing_zeros() >> 1)
    })
}

#[inline]
fn low_ones(n: usize) -> usize {
    assert!(n <= usize::BITS as usize, "a mask has at most {} bits, not {n}", usize::BITS);
    !usize::MAX.checked_shl(n as u32).unwrap_or(0)
}
