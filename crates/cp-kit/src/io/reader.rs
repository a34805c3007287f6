//! The token reader.

use super::readable::Readable;
use super::refusal::{refuse, within};
use super::text::{decode, quote};
use std::fmt::Display;
use std::io::{self, Read, Stdin};
use std::ops::RangeInclusive;

/// Reads tokens separated by white space, in O(1) a byte.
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
    source: R,
    /// Decoded input; `buffer[at..]` is unread.
    buffer: Vec<u8>,
    at: usize,
}

impl Reader {
    /// Reads standard input.
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }
}

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { source, buffer: Vec::new(), at: 0 }
    }

    /// Reads a number, a `String`, a `char`, or a tuple or an array of them.
    #[inline]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// Reads `n` values. Memory grows with what is read, so a wrong `n` allocates little.
    pub fn vec<T: Readable>(&mut self, n: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(n.min(1 << 21));
        for _ in 0..n {
            values.push(self.read());
        }
        values
    }

    /// Reads an integer, and [`refuse`]s it by `name` unless it lies in `range`.
    #[inline(always)]
    pub fn within<T>(&mut self, name: &str, range: RangeInclusive<T>) -> T
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let value = self.integer(name);
        match T::try_from(value) {
            Ok(value) => within(name, value, range),
            _ => refuse(format!("{name} = {value} is outside {}..={}", range.start(), range.end())),
        }
    }

    /// Reads a token as bytes, without copying it.
    pub fn word(&mut self) -> &[u8] {
        self.token("a word")
    }

    /// Whether only white space is left. Waits for a token or for the end of the input.
    pub fn at_end(&mut self) -> bool {
        loop {
            match self.buffer.get(self.at).copied() {
                Some(byte) if is_space(byte) => self.at += 1,
                Some(_) => return false,
                None if self.fill() => {}
                None => return true,
            }
        }
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, name: &str) -> i128 {
        self.plain_integer().unwrap_or_else(|| self.parse(name, "an integer"))
    }

    /// The usual case: one separator, then a decimal below 2^64 that lies well inside the buffer.
    #[inline(always)]
    fn plain_integer(&mut self) -> Option<i128> {
        let window = self.buffer.get(self.at..self.at + 32)?;
        // `at` is on the separator that ended the last token; the second is CRLF's.
        let sign = usize::from(is_space(window[0])) + usize::from(window[..2] == *b"\r\n");
        let negative = window[sign] == b'-';
        let first = sign + usize::from(negative);
        let (mut value, mut end) = (0u64, first);
        for _ in 0..3 {
            let (digits, length) = leading_digits(window[end..end + 8].try_into().ok()?);
            value = value.checked_mul(POWERS[length])?.checked_add(digits)?;
            end += length;
            if is_space(window[end]) && end > first {
                self.at += end;
                return Some(if negative { -i128::from(value) } else { value.into() });
            }
        }
        None
    }

    #[inline(never)]
    pub(super) fn parse<T: std::str::FromStr>(&mut self, name: &str, kind: &str) -> T {
        let token = String::from_utf8_lossy(self.token(name));
        let parsed = token.parse();
        parsed.unwrap_or_else(|_| refuse(format!("{name} = {} is not {kind}", quote(&token))))
    }

    fn token(&mut self, name: &str) -> &[u8] {
        if self.at_end() {
            refuse(format!("the input ends before {name}"));
        }
        let mut length = 0;
        loop {
            let rest = &self.buffer[self.at + length..];
            length += rest.iter().position(|&byte| is_space(byte)).unwrap_or(rest.len());
            if self.at + length < self.buffer.len() || !self.fill() {
                self.at += length;
                return &self.buffer[self.at - length..self.at];
            }
        }
    }

    /// Drops what has been read and appends more input; false at the end of the input.
    fn fill(&mut self) -> bool {
        self.buffer.drain(..self.at);
        self.at = 0;
        let old = self.buffer.len();
        // Stop only between characters, and read UTF-16, which is never interactive, whole.
        while self.append() {
            let new = &self.buffer[old..];
            if new[0] < 0xfe && new[new.len() - 1].is_ascii() {
                break;
            }
        }
        if !self.buffer[old..].is_ascii() {
            let text = decode(&self.buffer.split_off(old));
            self.buffer.extend(text.bytes());
        }
        self.buffer.len() > old
    }

    fn append(&mut self) -> bool {
        let old = self.buffer.len();
        self.buffer.resize(old + (1 << 16), 0);
        let count = loop {
            match self.source.read(&mut self.buffer[old..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.unwrap_or_else(|error| refuse(error)),
            }
        };
        self.buffer.truncate(old + count);
        count > 0
    }
}

const POWERS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The value and the number of the digits that `bytes` starts with, all found at once.
#[inline]
fn leading_digits(bytes: [u8; 8]) -> (u64, usize) {
    const EACH: u64 = u64::MAX / 255;
    let x = u64::from_le_bytes(bytes) ^ (0x30 * EACH);
    // Adding 0x76 sets the top bit of a byte above 9; carries only reach later bytes.
    let length = ((x | x.wrapping_add(0x76 * EACH)) & (0x80 * EACH)).trailing_zeros() / 8;
    // Shift the rest out, then join neighbours into numbers of 2, 4 and 8 digits.
    let x = x.checked_shl(64 - 8 * length).unwrap_or(0);
    let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (x.wrapping_mul(1 + (10_000 << 32)) >> 32, length as usize)
}
