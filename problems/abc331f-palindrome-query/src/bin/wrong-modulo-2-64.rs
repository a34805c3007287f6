//! Wrong: modulo 2^64, a Thue–Morse word and its reverse collide for every odd base.

use proconio::input;
use proconio::marker::{Bytes, Usize1};

fn main() {
    input! { _: usize, q: usize, mut text: Bytes, queries: [(u8, Usize1, String); q] }
    let step = |hash: u64, &letter: &u8| hash.wrapping_mul(1_000_003).wrapping_add(letter.into());
    for (kind, start, last) in queries {
        if kind == 1 {
            text[start] = last.as_bytes()[0];
        } else {
            let part = &text[start..last.parse().unwrap()];
            let same = part.iter().fold(0, step) == part.iter().rfold(0, step);
            println!("{}", if same { "Yes" } else { "No" });
        }
    }
}
