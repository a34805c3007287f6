//! A checked source for proconio.

use super::refusal::{quoted, refuse, within};
use super::text::decode;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

/// Standard input as clean text, one `i64` per line, for proconio's `LineSource`. O(input).
///
/// proconio panics on a byte order mark, on a word where a number belongs and at an early end.
/// This source decodes the input first, and [`refuse`]s the first token that is asked for and
/// is missing or is not an `i64`, so `input!` only ever meets what it can parse. It reads to the
/// end of the input at once: interactive tasks need [`Reader`](super::Reader).
///
/// ```no_run
/// use proconio::{input, source::line::LineSource};
///
/// input! { from LineSource::new(cp_kit::io::integers()), x: i64, y: i64 }
/// ```
#[inline]
pub fn integers() -> impl BufRead {
    integers_within([])
}

/// The same as [`integers`], but it also [`refuse`]s a value that is outside its range.
///
/// A constraint is a name and a range. The first is for the first value, and so on, and the last is
/// for all remaining values. `input!` can read a value as any integer type that holds its range.
///
/// ```no_run
/// use cp_kit::io::integers_within;
/// use proconio::{input, source::line::LineSource};
///
/// let stdin = integers_within([("N", 1..=100), ("a", 0..=255)]);
/// input! { from LineSource::new(stdin), n: usize, a: [u8; n] }
/// ```
///
/// Used by `problems/agc035a-xor-circle`.
pub fn integers_within(
    constraints: impl IntoIterator<Item = (&'static str, RangeInclusive<i64>)>,
) -> impl BufRead {
    let mut bytes = Vec::new();
    if let Err(error) = io::stdin().read_to_end(&mut bytes) {
        refuse(error);
    }
    let constraints = constraints.into_iter().collect();
    BufReader::new(Integers { text: decode(&bytes), at: 0, count: 0, constraints })
}

struct Integers {
    text: String,
    at: usize,
    count: usize,
    constraints: Vec<(&'static str, RangeInclusive<i64>)>,
}

impl Read for Integers {
    // One token per call, so that nothing is checked before it is wanted. The only caller is a
    // `BufReader`, whose buffer holds any `i64`.
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.text[self.at..].trim_start();
        let token = rest.split(' ').next().unwrap_or("");
        self.at = self.text.len() - rest.len() + token.len();
        let constraint = self.constraints.get(self.count).or(self.constraints.last());
        self.count += 1;
        let place = self.count;
        let value: i64 = match token.parse() {
            Ok(value) => value,
            _ if token.is_empty() => refuse(format!("the input ends before value {place}")),
            _ => refuse(format!("value {place}, {}, is not a 64-bit integer", quoted(token))),
        };
        if let Some((name, range)) = constraint {
            within(name, value, range.clone());
        }
        format!("{value}\n").as_bytes().read(buffer)
    }
}
