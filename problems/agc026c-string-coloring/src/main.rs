//! AGC 026 C, String Coloring: colour 2N letters red or blue so that the red ones, read forwards,
//! equal the blue ones, read backwards. How many ways are there?
//!
//! Read the first N letters forwards and the last N backwards. A colouring works when the first
//! half's red and blue words are the second half's blue and red words.

use cp_kit::mitm::{count_equal_pairs, enumerate_half};
use proconio::{input, marker::Bytes};

/// The two words of each colouring, at five bits a letter. No letter is 0, so lengths count too.
fn colourings<'a>(letters: impl Iterator<Item = &'a u8>) -> Vec<(u128, u128)> {
    let digits = letters.map(|letter| u128::from(letter - b'a' + 1));
    enumerate_half((0, 0), digits, |&(one, other), digit| {
        [(one << 5 | digit, other), (one, other << 5 | digit)]
    })
}

fn main() {
    input! { n: usize, s: Bytes }
    println!("{}", count_equal_pairs(colourings(s[..n].iter()), colourings(s[n..].iter().rev())));
}
