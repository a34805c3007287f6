//! The types that a [`Writer`](super::Writer) writes.

use std::fmt::Display;

/// A value that a [`Writer`](super::Writer) can write: a number, text, a
/// [`BitVector`](crate::xor::BitVector), or a tuple, array, slice or `Vec` of them, whose parts are
/// separated by spaces. For anything else, pass [`Shown`] or `format_args!(…)`.
pub trait Writable {
    /// Appends the value's text to `buffer`.
    fn write_to(&self, buffer: &mut Vec<u8>);
}

impl<T: Writable + ?Sized> Writable for &T {
    #[inline]
    fn write_to(&self, buffer: &mut Vec<u8>) {
        (**self).write_to(buffer);
    }
}

// Each impl is one expression of `value` and `buffer`.
macro_rules! writable {
    ($($type:ty),* => |$value:ident, $buffer:ident| $body:expr) => {$(
        impl Writable for $type {
            #[inline]
            fn write_to(&self, $buffer: &mut Vec<u8>) {
                let $value = self;
                $body
            }
        }
    )*};
}
writable!(str, String => |text, buffer| buffer.extend(text.as_bytes()));
writable!(u8, u16, u32, usize => |n, buffer| decimal(*n as u64, buffer));
writable!(u64 => |n, buffer| decimal(*n, buffer));
writable!(i8, i16, i32, isize => |n, buffer| signed(*n as i64, buffer));
writable!(i64 => |n, buffer| signed(*n, buffer));
writable!(u128, i128, f32, f64, char, std::fmt::Arguments<'_> => |x, buffer| x.to_string().write_to(buffer));

impl<A: Writable, B: Writable> Writable for (A, B) {
    #[inline]
    fn write_to(&self, buffer: &mut Vec<u8>) {
        self.0.write_to(buffer);
        buffer.push(b' ');
        self.1.write_to(buffer);
    }
}

impl<A: Writable, B: Writable, C: Writable> Writable for (A, B, C) {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        (&self.0, (&self.1, &self.2)).write_to(buffer);
    }
}

impl<A: Writable, B: Writable, C: Writable, D: Writable> Writable for (A, B, C, D) {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        ((&self.0, &self.1), (&self.2, &self.3)).write_to(buffer);
    }
}

impl<T: Writable> Writable for [T] {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        for (index, value) in self.iter().enumerate() {
            if index > 0 {
                buffer.push(b' ');
            }
            value.write_to(buffer);
        }
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        self[..].write_to(buffer);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        self[..].write_to(buffer);
    }
}

/// Makes any value with `Display`, such as a modint, [`Writable`].
///
/// ```
/// use cp_kit::io::{Shown, Writer};
///
/// let mut text = Vec::new();
/// Writer::new(&mut text).words([true, false].map(Shown));
/// assert_eq!(text, b"true false\n");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Shown<T>(pub T);

impl<T: Display> Writable for Shown<T> {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        std::io::Write::write_fmt(buffer, format_args!("{}", self.0))
            .expect("a Vec takes any text");
    }
}

#[inline]
fn signed(n: i64, buffer: &mut Vec<u8>) {
    if n < 0 {
        buffer.push(b'-');
    }
    decimal(n.unsigned_abs(), buffer);
}

/// Writes `n` in groups of eight digits. Only the first group drops its leading zeros.
#[inline]
fn decimal(n: u64, buffer: &mut Vec<u8>) {
    const GROUP: u64 = 10u64.pow(8);
    if n < GROUP {
        return first_group(n, buffer);
    } else if n < GROUP * GROUP {
        first_group(n / GROUP, buffer);
    } else {
        first_group(n / (GROUP * GROUP), buffer);
        buffer.extend_from_slice(&eight_digits(n / GROUP % GROUP).to_le_bytes());
    }
    buffer.extend_from_slice(&eight_digits(n % GROUP).to_le_bytes());
}

/// Writes `n`, which is below 10^8, without leading zeros.
#[inline]
fn first_group(n: u64, buffer: &mut Vec<u8>) {
    const ALL_ZEROS: u64 = u64::from_le_bytes(*b"00000000");
    let digits = eight_digits(n);
    // The XOR clears the byte of each digit 0, and the leading digits are the lowest bytes. At most
    // seven are dropped, so that the number 0 keeps one.
    let zeros = ((digits ^ ALL_ZEROS).trailing_zeros() as usize / 8).min(7);
    // Copying all eight bytes and cutting the rest off is faster than a copy of varying length.
    let end = buffer.len() + 8 - zeros;
    buffer.extend_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    buffer.truncate(end);
}

/// The text of `n`, which is below 10^8, with leading zeros. The first digit is the lowest byte.
#[inline(always)]
fn eight_digits(n: u64) -> u64 {
    let four_digits = |n: u64| u64::from(u32::from_le_bytes(FOUR_DIGITS[n as usize]));
    four_digits(n / 10_000) | (four_digits(n % 10_000) << 32)
}

/// The texts `0000` to `9999`.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    const DIGIT: [u8; 10] = *b"0123456789";
    let (mut texts, mut n) = ([[0; 4]; 10_000], 0);
    while n < 10_000 {
        texts[n] = [DIGIT[n / 1000], DIGIT[n / 100 % 10], DIGIT[n / 10 % 10], DIGIT[n % 10]];
        n += 1;
    }
    texts
};
