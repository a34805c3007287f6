//! The input buffer, which cuts the input into tokens.

use super::refusal::refuse;
use super::text::{can_decode_now, decode, is_space};
use std::io::{ErrorKind, Read};

/// How many bytes one read asks for: 64 KiB, which is what a pipe holds on Linux.
const READ_SIZE: usize = 1 << 16;
/// A long word is searched this many bytes at a time, with vector instructions.
const BLOCK: usize = 32;

/// The part of the input that has arrived, decoded.
#[derive(Debug)]
pub(super) struct Buffer<R> {
    source: R,
    /// `bytes[at..]` is unread.
    bytes: Vec<u8>,
    at: usize,
}

impl<R: Read> Buffer<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, bytes: Vec::new(), at: 0 }
    }

    #[inline(always)]
    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, count: usize) {
        self.at += count;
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
        let blocks = self.unread().chunks_exact(BLOCK).take_while(has_no_space).count();
        self.token(BLOCK * blocks)
    }

    /// Drops what has been read and appends more input. Returns false at the end of the input.
    fn fill(&mut self) -> bool {
        // The bytes that were read stay as room for the new ones, which saves zeroing it.
        self.bytes.copy_within(self.at.., 0);
        let old = self.bytes.len() - std::mem::take(&mut self.at);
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
