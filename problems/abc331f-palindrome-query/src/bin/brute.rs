//! Reads each range from both ends.

use proconio::input;
use proconio::marker::{Chars, Usize1};

fn main() {
    input! { _: usize, q: usize, mut text: Chars, queries: [(u8, Usize1, String); q] }
    for (kind, start, last) in queries {
        if kind == 1 {
            text[start] = last.parse().unwrap();
        } else {
            let part = &text[start..last.parse().unwrap()];
            println!("{}", if part.iter().eq(part.iter().rev()) { "Yes" } else { "No" });
        }
    }
}
