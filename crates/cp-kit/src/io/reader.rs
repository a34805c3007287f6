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

    /// The usual case: a decimal below 2^64 that lies well inside the buffer.
    #[inline(always)]
    fn plain_integer(&mut self) -> Option<i128> {
        loop {
            // Branches, not arithmetic, choose where a load starts: the processor can then guess
            // its way to the next token before it has finished this one.
            let window = self.buffer.get(self.at..self.at + 22)?;
            let (value, length) = match window[0] {
                b'0'.. => natural(window).map(|(value, length)| (value.into(), length))?,
                b'-' => {
                    natural(&window[1..]).map(|(value, length)| (-i128::from(value), length + 1))?
                }
                byte if is_space(byte) => {
                    self.at += 1;
                    continue;
                }
                _ => return None,
            };
            self.at += length + 1;
            return Some(value);
        }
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

#[inline]
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The value and the length of the token that starts `window`, if it is a `u64`.
#[inline(always)]
fn natural(window: &[u8]) -> Option<(u64, usize)> {
    const EACH: u64 = u64::MAX / 255;
    // Eight bytes as digits, and how many of them are digits before any other byte.
    let eight = |at: usize| {
        let digits = u64::from_le_bytes(window[at..at + 8].try_into().unwrap()) ^ (0x30 * EACH);
        // Adding 0x76 sets the top bit of a byte above 9; carries only reach later bytes.
        let others = (digits | digits.wrapping_add(0x76 * EACH)) & (0x80 * EACH);
        (digits, others.trailing_zeros() as usize / 8)
    };
    let (digits, mut length) = eight(0);
    let mut value = join(digits);
    if length < 8 {
        value = join(digits.checked_shl(64 - 8 * length as u32)?);
    } else {
        if let (digits, 8) = eight(8) {
            (value, length) = (value * 100_000_000 + join(digits), 16);
        }
        // The long numbers of one input are much of a length, so this loop is well predicted.
        while length < 20 && window[length].is_ascii_digit() {
            value = value.checked_mul(10)?.checked_add((window[length] - b'0').into())?;
            length += 1;
        }
    }
    is_space(window[length]).then_some((value, length))
}

/// The number that eight digits spell, a byte each: neighbours join into 2, 4 and 8 digits.
#[inline(always)]
fn join(x: u64) -> u64 {
    let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    x.wrapping_mul(1 + (10_000 << 32)) >> 32
}
