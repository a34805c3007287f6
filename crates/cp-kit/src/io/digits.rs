//! Reading a decimal number several digits at a time, as the bytes of one machine word.

use std::convert::TryInto;

/// How many bytes [`natural`] may look at.
pub(super) const WINDOW: usize = 24;

/// A one in each byte.
const EACH: u64 = u64::MAX / 255;

#[inline]
pub(super) fn is_space(byte: u8) -> bool {
    // A table takes half the instructions of the comparisons.
    const IS_SPACE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte <= b' ' {
            table[byte as usize] = matches!(byte, b' ' | b'\t'..=b'\r');
            byte += 1;
        }
        table
    };
    IS_SPACE[usize::from(byte)]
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
        // The numbers of one input are much of a length, so this loop is well predicted, and the
        // processor can go on to the next token before it has finished this one.
        let mut length = 8;
        while length < 15 && window[length].is_ascii_digit() {
            (value, length) = (value * 10 + u64::from(window[length] - b'0'), length + 1);
        }
        return ended(value, length);
    }
    let (value, third) = (value * 100_000_000 + join(second.digits), Eight::at(window, 16));
    let scale = [1, 10, 100, 1000, 10_000].get(third.leading_digits())?;
    let value = value.checked_mul(*scale)?.checked_add(third.leading_number().unwrap_or(0))?;
    ended(value, 16 + third.leading_digits())
}

/// Eight bytes of text, the first in the lowest byte of each field.
#[derive(Clone, Copy)]
struct Eight {
    /// A digit's value, or more than 9.
    digits: u64,
    /// The lowest one of this is in the first byte that is no digit.
    others: u64,
}

impl Eight {
    #[inline(always)]
    fn at(window: &[u8], start: usize) -> Self {
        let text = u64::from_le_bytes(window[start..start + 8].try_into().unwrap());
        let digits = text ^ (b'0' as u64 * EACH);
        // Adding 0x76 sets the top bit of a byte above 9; carries only reach later bytes.
        Self { digits, others: (digits | digits.wrapping_add(0x76 * EACH)) & (0x80 * EACH) }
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

/// The number that eight digits spell, a byte each: neighbours join into 2, 4 and 8 digits.
#[inline(always)]
fn join(x: u64) -> u64 {
    let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    x.wrapping_mul(1 + (10_000 << 32)) >> 32
}
