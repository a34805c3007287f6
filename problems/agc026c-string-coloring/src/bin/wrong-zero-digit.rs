//! Wrong: with `a` as the digit 0, words that differ in their leading `a`s get the same code.

use cp_kit::mitm::{count_equal_pairs, enumerate_half};
use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, mut s: Bytes }
    s[n..].reverse();
    let [left, right] = [&s[..n], &s[n..]].map(|half| {
        let digits = half.iter().map(|letter| u128::from(letter - b'a'));
        enumerate_half((0, 0), digits, |&(x, y), digit| [(26 * x + digit, y), (x, 26 * y + digit)])
    });
    println!("{}", count_equal_pairs(left, right));
}
