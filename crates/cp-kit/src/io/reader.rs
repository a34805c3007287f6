//! The token reader. For indices, edges and ranges that count from 1, paste `one_based.rs` too.

use super::digits::{WINDOW, is_space, natural};
use super::readable::Readable;
use super::refusal::refuse;
use super::text::decode;
use std::convert::TryFrom;
use std::fmt::Debug;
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
    #[inline]
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }
}

impl<R: Read> Reader<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { source, buffer: Vec::new(), at: 0 }
    }

    /// Reads a number, a `String`, a `char`, a [`OneBased`](super::OneBased) index, a
    /// [`BitVector`](crate::xor::BitVector), or a tuple or an array of them.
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
        T: TryFrom<i128> + PartialOrd + Debug,
    {
        #[cold]
        fn outside<T: Debug>(name: &str, value: i128, (least, most): (T, T)) -> ! {
            refuse(format!("{name} = {value} is outside {:?}", least..=most))
        }
        let value = self.integer(name);
        match T::try_from(value) {
            Ok(value) if range.contains(&value) => value,
            _ => outside(name, value, range.into_inner()),
        }
    }

    /// Reads a token as bytes, without copying it.
    pub fn word(&mut self) -> &[u8] {
        // A word that lies inside the buffer is searched 32 bytes at a time, with no early exit
        // that would keep the compiler from using vector instructions.
        if self.at_end() {
            refuse("the input ends before a word");
        }
        let blocks = self.buffer[self.at..].chunks_exact(32);
        let plain = blocks.take_while(|block| block.iter().fold(true, |all, &b| all & (b > b' ')));
        self.token(32 * plain.count())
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
        while self.at < self.buffer.len() || self.fill() {
            if !is_space(self.buffer[self.at]) {
                return false;
            }
            self.at += 1;
        }
        true
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, name: &str) -> i128 {
        // The usual case: a decimal below 2^64 that lies well inside the buffer.
        while let Some(window) = self.buffer[self.at..].get(..WINDOW + 1) {
            if let Some((value, length)) = natural(window) {
                self.at += length + 1;
                return value.into();
            } else if is_space(window[0]) {
                self.at += 1;
            } else if let (b'-', Some((value, length))) = (window[0], natural(&window[1..])) {
                self.at += length + 2;
                return -i128::from(value);
            } else {
                break;
            }
        }
        self.parse(name, "an integer")
    }

    #[inline(never)]
    pub(super) fn parse<T: std::str::FromStr>(&mut self, name: &str, kind: &str) -> T {
        if self.at_end() {
            refuse(format!("the input ends before {name}"));
        }
        let token = String::from_utf8_lossy(self.token(0));
        let shown = || format!("{token:.40}");
        token.parse().unwrap_or_else(|_| refuse(format!("{name} = {:?} is not {kind}", shown())))
    }

    /// The token that starts here, whose first `length` bytes are known to be no spaces.
    fn token(&mut self, mut length: usize) -> &[u8] {
        while (self.at + length < self.buffer.len() || self.fill())
            && !is_space(self.buffer[self.at + length])
        {
            length += 1;
        }
        self.at += length;
        &self.buffer[self.at - length..self.at]
    }

    /// Drops what has been read and appends more input; false at the end of the input.
    fn fill(&mut self) -> bool {
        // The bytes that were read stay as room for the new ones, which saves zeroing it.
        self.buffer.copy_within(self.at.., 0);
        let old = self.buffer.len() - std::mem::take(&mut self.at);
        let mut end = old;
        loop {
            self.buffer.resize(end + (1 << 16), 0);
            // Spelt in full, so that a bundle does not take it for `Reader::read`.
            let count = Read::read(&mut self.source, &mut self.buffer[end..]);
            self.buffer.truncate(end + count.as_ref().unwrap_or(&0));
            // Stop only between characters, and read UTF-16, which is never interactive, whole.
            match count {
                Ok(0) => break,
                Ok(n) if self.buffer[old] < 0xfe && self.buffer[end + n - 1].is_ascii() => break,
                Err(error) if error.kind() != io::ErrorKind::Interrupted => refuse(error),
                _ => end = self.buffer.len(),
            }
        }
        if !self.buffer[old..].is_ascii() {
            let text = decode(&self.buffer.split_off(old));
            self.buffer.extend(text.bytes());
        }
        self.buffer.len() > old
    }
}
