//! Reading values of many types. For indices, edges and ranges that count from 1, paste
//! `one_based.rs` too.

use super::buffer::Buffer;
use super::refusal::{quoted, refuse};
use crate::any_range::AnyRange;
use std::any::type_name;
use std::convert::TryFrom;
use std::fmt::Debug;
use std::io::{self, Read, Stdin};

/// Reads tokens separated by white space, in O(1) per byte.
///
/// It holds 64 KiB of the input, or one token if that is longer, and asks for more only when
/// it must, so interactive tasks work. A token that is missing or malformed is [`refuse`]d.
///
/// ```
/// use cp_kit::io::Reader;
///
/// let mut input = Reader::new("2 -7\n10 20\n.#.\n".as_bytes()); // or Reader::stdin()
/// let (n, x): (usize, i64) = input.read();
/// assert_eq!((n, x), (2, -7));
/// assert_eq!(input.vec::<u32>(n), [10, 20]);
/// assert_eq!(input.word(), b".#.");
/// assert!(input.at_end());
/// ```
///
/// Used by `problems/q5-repetition`.
#[derive(Debug)]
pub struct Reader<R = Stdin> {
    buffer: Buffer<R>,
}

impl Reader {
    /// Reads standard input.
    #[inline]
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }
}

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { buffer: Buffer::new(source) }
    }

    /// Reads a number, a `String`, a `char`, a [`OneBased`](super::OneBased) index, a
    /// [`BitVector`](crate::xor::BitVector), or a tuple or an array of them.
    #[inline]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// Reads `n` values. Memory grows with what is read, so a wrong `n` allocates little.
    pub fn vec<T: Readable>(&mut self, n: usize) -> Vec<T> {
        const MOST_RESERVED: usize = 1 << 21;
        let mut values = Vec::with_capacity(n.min(MOST_RESERVED));
        for _ in 0..n {
            values.push(self.read());
        }
        values
    }

    /// Reads an integer, and [`refuse`]s it by `name` unless it lies in `range`.
    #[inline(always)]
    pub fn within<T>(&mut self, name: &str, range: impl AnyRange<T> + Debug) -> T
    where
        T: TryFrom<i128> + PartialOrd + Debug,
    {
        #[cold]
        fn outside(name: &str, value: i128, range: impl Debug) -> ! {
            refuse(format!("{name} = {value} is outside {range:?}"))
        }
        let value = self.integer::<T>(name);
        match T::try_from(value) {
            Ok(value) if range.contains(&value) => value,
            _ => outside(name, value, range),
        }
    }

    /// Reads a token as bytes, without copying it.
    pub fn word(&mut self) -> &[u8] {
        if self.at_end() {
            refuse("the input ends before a word");
        }
        self.buffer.long_token()
    }

    /// Reads `height` tokens as the rows of a grid of letters.
    pub fn grid(&mut self, height: usize) -> Vec<Vec<u8>> {
        let mut rows = Vec::new();
        for _ in 0..height {
            rows.push(self.word().to_vec());
        }
        rows
    }

    /// Whether only white space is left. Waits for a token or for the end of the input.
    pub fn at_end(&mut self) -> bool {
        !self.buffer.find_token()
    }

    /// Reads an integer that is meant to become a `T`.
    #[inline(always)]
    fn integer<T: TryFrom<i128>>(&mut self, name: &str) -> i128 {
        self.buffer.integer::<T>().unwrap_or_else(|| self.parse(name, "an integer"))
    }

    #[inline(never)]
    fn parse<T: std::str::FromStr>(&mut self, name: &str, kind: &str) -> T {
        if self.at_end() {
            refuse(format!("the input ends before {name}"));
        }
        self.buffer.mark();
        let token = String::from_utf8_lossy(self.buffer.token(0));
        token
            .parse()
            .unwrap_or_else(|_| refuse(format!("{name} = {} is not {kind}", quoted(&token))))
    }
}

/// A value that [`Reader::read`] can read. Implement it for a type of your own by reading its
/// parts.
pub trait Readable: Sized {
    /// Reads one value.
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self;
}

macro_rules! read_integers {
    ($($type:ty)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
                let value = input.integer::<Self>("a value");
                Self::try_from(value).unwrap_or_else(|_| does_not_fit(value, type_name::<Self>()))
            }
        }
    )*};
}
read_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128);

#[inline]
#[cold]
fn does_not_fit(value: i128, kind: &str) -> ! {
    refuse(format!("{value} does not fit {kind}"))
}

macro_rules! read_by_parsing {
    ($($type:ty: $kind:literal),*) => {$(
        impl Readable for $type {
            fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
                input.parse("a value", $kind)
            }
        }
    )*};
}
read_by_parsing!(u128: "a u128", f32: "a number", f64: "a number", char: "one character", String: "text");

macro_rules! read_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            #[inline(always)]
            fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
                ($($part::read_from(input),)*)
            }
        }
    )*};
}
read_tuples!((A B) (A B C) (A B C D) (A B C D E));

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read_from<R: Read>(input: &mut Reader<R>) -> Self {
        std::array::from_fn(|_| input.read())
    }
}
