//! The input buffer, which cuts the input into tokens.

use super::digits::{LONGEST, natural, non_digits};
use super::refusal::refuse;
use super::text::{can_decode_now, decode, is_space};
use std::convert::{TryFrom, TryInto};
use std::io::{ErrorKind, Read};

/// How many bytes one read asks for: 64 KiB, which is what a pipe holds on Linux.
const READ_SIZE: usize = 1 << 16;
/// A long word is searched this many bytes at a time, with vector instructions.
const BLOCK: usize = 32;

/// The part of the input that has arrived, decoded.
#[derive(Debug)]
pub(super) struct Buffer<R> {
    source: R,
    /// `bytes[at..]` is unread. `at` is at least [`LONGEST`], since digits are read from the end.
    bytes: Vec<u8>,
    at: usize,
    /// A bit for each byte at the start of `bytes`, which is set if the byte is not a digit. With
    /// these, the processor finds the next number while it is still working on this one.
    marks: Vec<u8>,
}

impl<R: Read> Buffer<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, bytes: vec![0; LONGEST], at: LONGEST, marks: vec![] }
    }

    /// Lets [`integer`](Self::integer) work on what has arrived, except for its last few bytes.
    pub(super) fn mark(&mut self) {
        let blocks = self.bytes[8 * self.marks.len()..].chunks_exact(32);
        self.marks.extend(blocks.flat_map(non_digits));
    }

    /// Takes the next token in the usual case: it is marked, and it is the digits of a `u64`. A `-`
    /// may come before them if `T`, which is the type that is wanted, has a sign.
    #[inline(always)]
    pub(super) fn integer<T: TryFrom<i128>>(&mut self) -> Option<i128> {
        let fits = |value| T::try_from(value).is_ok();
        loop {
            let at = self.at;
            let marks = u32::from_le_bytes(self.marks.get(at / 8..at / 8 + 4)?.try_into().ok()?);
            // SAFETY: `at` is at least 24, and those marks stand for 25 or more bytes from `at`.
            let window = unsafe { self.bytes.get_unchecked(at - LONGEST..at + LONGEST + 1) };
            // One digit that starts a line and goes into a byte is the kind of a query. The program
            // is about to branch on it, so it is worth having early.
            let first = window[LONGEST];
            if !fits(256) && matches!(window[LONGEST - 1..], [b'\n', b'0'..=b'9', b' ', ..]) {
                self.at += 2;
                return Some((first - b'0').into());
            }
            // Signs are often unpredictable, so nothing here branches on one.
            let sign = u32::from(fits(-1) && first == b'-');
            let length = (marks >> (at % 8) & !sign | 1 << LONGEST).trailing_zeros() as usize;
            if !is_space(window[LONGEST + length]) {
                return None;
            } else if length > 0 {
                let value = natural(&window[length..], length - sign as usize)? as i128;
                self.at += length + 1;
                return Some(value * (1 - 2 * sign as i128));
            }
            self.at += 1;
        }
    }

    /// Skips white space. Returns true if a token follows, and false at the end of the input.
    pub(super) fn find_token(&mut self) -> bool {
        while self.at < self.bytes.len() || self.fill() {
            if !is_space(self.bytes[self.at]) {
                return true;
            }
            self.at += 1;
        }
        false
    }

    /// Takes the token that starts here. Its first `length` bytes are known not to be spaces.
    pub(super) fn token(&mut self, mut length: usize) -> &[u8] {
        while (self.at + length < self.bytes.len() || self.fill())
            && !is_space(self.bytes[self.at + length])
        {
            length += 1;
        }
        self.at += length;
        &self.bytes[self.at - length..self.at]
    }

    /// The same as `token(0)`, but faster on a long token.
    pub(super) fn long_token(&mut self) -> &[u8] {
        // `all` would stop early, which keeps the compiler from using vector instructions.
        let has_no_space = |block: &&[u8]| block.iter().fold(true, |all, &b| all & (b > b' '));
        let mut length = 0;
        loop {
            let blocks = self.bytes[self.at + length..].chunks_exact(BLOCK);
            length += BLOCK * blocks.take_while(has_no_space).count();
            let rest = &self.bytes[self.at + length..];
            if let Some(more) = rest.iter().position(|&byte| is_space(byte)) {
                return self.token(length + more);
            }
            length += rest.len();
            if !self.fill() {
                self.at += length;
                return &self.bytes[self.at - length..];
            }
        }
    }

    /// Drops what has been read and appends more input. Returns false at the end of the input.
    fn fill(&mut self) -> bool {
        self.marks.clear();
        // The bytes that were read stay as room for the new ones, which saves zeroing it.
        self.bytes.copy_within(self.at.., LONGEST);
        let old = self.bytes.len() - self.at + LONGEST;
        self.at = LONGEST;
        let mut end = old;
        loop {
            self.bytes.resize(end + READ_SIZE, 0);
            let count = self.source.read(&mut self.bytes[end..]);
            self.bytes.truncate(end + count.as_ref().unwrap_or(&0));
            match count {
                Ok(0) => break,
                Ok(_) if can_decode_now(&self.bytes[old..]) => break,
                Err(error) if error.kind() != ErrorKind::Interrupted => refuse(error),
                _ => end = self.bytes.len(),
            }
        }
        if !self.bytes[old..].is_ascii() {
            let text = decode(&self.bytes.split_off(old));
            self.bytes.extend(text.bytes());
        }
        self.bytes.len() > old
    }
}
