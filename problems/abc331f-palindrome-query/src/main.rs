//! ABC 331 F, Palindrome Query: change letters of a string, and tell whether ranges are palindromes.
//!
//! A range is a palindrome when its hash is the same in both directions.

use cp_kit::io::{Reader, Writer};
use cp_kit::zobrist::RollingHash;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (_, q): (usize, usize) = input.read();
    let mut text = RollingHash::new(input.word().to_vec());
    for _ in 0..q {
        match input.read::<u8>() {
            1 => _ = text.set(input.index(), input.word()[0]),
            _ => out.yes_no(text.is_palindrome(input.range())),
        }
    }
}
