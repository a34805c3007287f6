//! Reading a decimal number several digits at a time, as the bytes of one machine word.

use super::text::is_space;
use std::convert::TryInto;

/// The length of a `window`: a sign and three words, which hold any `u64` and a space.
pub(super) const WINDOW: usize = 1 + 3 * 8;

/// A one in each byte.
const EACH: u64 = u64::from_le_bytes([1; 8]);
/// The highest bit of a byte.
const TOP_BIT: u64 = 1 << 7;

/// The value and the length of the token that starts `window`, if it is `-` and then a `u64`.
#[inline(always)]
pub(super) fn negative(window: &[u8]) -> Option<(i128, usize)> {
    let (value, length) = natural(window.strip_prefix(b"-")?)?;
    Some((-i128::from(value), length + 1))
}

/// The value and the length of the token that starts `window`, if it is a `u64`.
#[inline(always)]
pub(super) fn natural(window: &[u8]) -> Option<(u64, usize)> {
    let ended = |value: u64, length: usize| is_space(window[length]).then_some((value, length));
    let first = Eight::at(window, 0);
    if first.others != 0 {
        return ended(first.leading_number()?, first.leading_digits());
    }
    let (mut value, second) = (join(first.digits), Eight::at(window, 8));
    if second.others != 0 {
        // There are 8 to 15 digits. The numbers of one input have similar lengths, so this loop is
        // well predicted, and the processor can start on the next token before this one is done.
        let mut length = 8;
        while length < 15 && window[length].is_ascii_digit() {
            (value, length) = (value * 10 + u64::from(window[length] - b'0'), length + 1);
        }
        return ended(value, length);
    }
    let (value, third) = (value * 100_000_000 + join(second.digits), Eight::at(window, 16));
    // A `u64` has at most 20 digits, so at most four are left.
    let scale = [1, 10, 100, 1000, 10_000].get(third.leading_digits())?;
    let value = value.checked_mul(*scale)?.checked_add(third.leading_number().unwrap_or(0))?;
    ended(value, 16 + third.leading_digits())
}

/// Eight bytes of text, the first in the lowest byte of each field.
#[derive(Clone, Copy)]
struct Eight {
    /// A digit's value, or more than 9.
    digits: u64,
    /// Its lowest set bit is in the first byte that is not a digit. It is 0 if all are digits.
    others: u64,
}

impl Eight {
    #[inline(always)]
    fn at(window: &[u8], start: usize) -> Self {
        let text = u64::from_le_bytes(window[start..start + 8].try_into().unwrap());
        let digits = text ^ (b'0' as u64 * EACH);
        // A byte of 10 or more has its top bit set, before or after this addition. A carry comes
        // only from such a byte, and changes only later ones.
        let raised = digits.wrapping_add((TOP_BIT - 10) * EACH);
        Self { digits, others: (digits | raised) & (TOP_BIT * EACH) }
    }

    #[inline(always)]
    fn leading_digits(self) -> usize {
        self.others.trailing_zeros() as usize / 8
    }

    /// The number that the leading digits spell, if there is one. The shift puts zeros before them.
    #[inline(always)]
    fn leading_number(self) -> Option<u64> {
        self.digits.checked_shl(64 - 8 * self.leading_digits() as u32).map(join)
    }
}

/// The number that eight digits spell, one digit per byte.
///
/// Each line joins neighbours, into numbers of 2, 4 and then 8 digits. The product adds 10, 100 or
/// 10,000 times each part to the part after it, and the shift and the mask keep every second sum.
#[inline(always)]
fn join(x: u64) -> u64 {
    let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    x.wrapping_mul(1 + (10_000 << 32)) >> 32
}
