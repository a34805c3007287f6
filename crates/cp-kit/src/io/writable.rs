//! The types that a [`Writer`](super::Writer) writes.

/// A value that a [`Writer`](super::Writer) can write: a number, text, a
/// [`BitVector`](crate::xor::BitVector), or a tuple, array, slice or `Vec` of them, whose parts are
/// separated by spaces. For anything else, pass [`Shown`] or `format_args!(…)`.
pub trait Writable {
    /// Appends the value's text to `buffer`.
    fn write_to(&self, buffer: &mut Vec<u8>);
}

// Each impl is one expression of `value` and `buffer`. A type's parameters follow `where`.
macro_rules! writable {
    ($($type:ty $(where [$($generic:tt)*])?),* => |$value:ident, $buffer:ident| $body:expr) => {$(
        impl<$($($generic)*)?> Writable for $type {
            #[inline]
            fn write_to(&self, $buffer: &mut Vec<u8>) {
                let $value = self;
                $body
            }
        }
    )*};
}
writable!(str, String => |text, buffer| buffer.extend(text.as_bytes()));
writable!(u8, u16, u32, u64, usize => |n, buffer| decimal(*n as _, buffer));
writable!(i8, i16, i32, i64, isize => |n, buffer| {
    if *n < 0 {
        buffer.push(b'-');
    }
    decimal(n.unsigned_abs() as _, buffer)
});
writable!(u128, i128, f32, f64, char, std::fmt::Arguments<'_> => |x, buffer| x.to_string().write_to(buffer));
writable!(&T where [T: Writable + ?Sized] => |x, buffer| (**x).write_to(buffer));
writable!([T] where [T: Writable], Vec<T> where [T: Writable], [T; N] where [T: Writable, const N: usize] => |values, buffer| {
    for (index, value) in values.iter().enumerate() {
        if index > 0 {
            buffer.push(b' ');
        }
        value.write_to(buffer);
    }
});

macro_rules! write_tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        writable!((A, $($part),*) where [A: Writable, $($part: Writable),*] => |tuple, buffer| {
            tuple.0.write_to(buffer);
            $(buffer.push(b' '); tuple.$index.write_to(buffer);)*
        });
    )*};
}
write_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3));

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

impl<T: std::fmt::Display> Writable for Shown<T> {
    fn write_to(&self, buffer: &mut Vec<u8>) {
        std::io::Write::write_fmt(buffer, format_args!("{}", self.0))
            .expect("a Vec takes any text");
    }
}

/// Writes `n` in groups of eight digits.
#[inline(always)]
fn decimal(n: u64, buffer: &mut Vec<u8>) {
    const GROUP: u64 = 10u64.pow(8);
    if n < GROUP {
        groups(n, &[], buffer);
    } else if n < GROUP * GROUP {
        groups(n / GROUP, &[n % GROUP], buffer);
    } else {
        groups(n / GROUP / GROUP, &[n / GROUP % GROUP, n % GROUP], buffer);
    }
}

/// Writes `first` without its leading zeros, and then the `others` in full.
#[inline(always)]
fn groups(first: u64, others: &[u64], buffer: &mut Vec<u8>) {
    let digits = eight_digits(first);
    // The XOR clears the byte of each digit 0, and the leading digits are the lowest bytes. The
    // last byte is never cleared, so that the number 0 keeps a digit.
    let zeros = (digits ^ u64::from_le_bytes(*b"0000000x")).trailing_zeros() as usize / 8;
    buffer.reserve(8 + 8 * others.len());
    let (start, mut end) = (buffer.as_mut_ptr(), buffer.len());
    // Eight bytes are always written, which is faster than a copy of varying length.
    // SAFETY: eight bytes were reserved for each call, and each moves `end` by at most eight.
    let mut put = |text: u64, length| unsafe {
        start.add(end).cast::<[u8; 8]>().write(text.to_le_bytes());
        end += length;
    };
    put(digits >> (8 * zeros), 8 - zeros);
    others.iter().for_each(|&group| put(eight_digits(group), 8));
    // SAFETY: all bytes before `end` have been written.
    unsafe { buffer.set_len(end) }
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
