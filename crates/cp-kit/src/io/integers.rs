//! A checked source for proconio.

use super::refusal::{quoted, refuse};
use super::text::decode;
use std::io::{self, BufRead, BufReader, Read};

/// Standard input as clean text, one `i64` per line, for proconio's `LineSource`. O(input).
///
/// proconio panics on a byte order mark, on a word where a number belongs and at an early end.
/// This source decodes the input first, and [`refuse`]s the first token that is asked for and
/// is missing or is not an `i64`, so `input!` only ever meets what it can parse. It reads to the
/// end of the input at once: interactive tasks need [`Reader`](super::Reader).
///
/// ```no_run
/// use cp_kit::io::{integers, within};
/// use proconio::{input, source::line::LineSource};
///
/// input! {
///     from LineSource::new(integers()),
///     n: i64,
///     a: [i64; within("N", n, 1..=100) as usize],
/// }
/// ```
///
/// Used by `problems/agc035a-xor-circle`.
#[inline]
pub fn integers() -> impl BufRead {
    let mut bytes = Vec::new();
    if let Err(error) = io::stdin().read_to_end(&mut bytes) {
        refuse(error);
    }
    BufReader::new(Integers { text: decode(&bytes), at: 0, count: 0 })
}

struct Integers {
    text: String,
    at: usize,
    count: usize,
}

impl Read for Integers {
    // One token per call, so that nothing is checked before it is wanted. The only caller is a
    // `BufReader`, whose buffer holds any `i64`.
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.text[self.at..].trim_start();
        let token = rest.split(' ').next().unwrap_or("");
        self.at = self.text.len() - rest.len() + token.len();
        self.count += 1;
        let place = self.count;
        match token.parse::<i64>() {
            Ok(value) => format!("{value}\n").as_bytes().read(buffer),
            _ if token.is_empty() => refuse(format!("the input ends before value {place}")),
            _ => refuse(format!("value {place}, {}, is not a 64-bit integer", quoted(token))),
        }
    }
}
