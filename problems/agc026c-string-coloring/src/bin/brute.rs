//! Tries every colouring.

use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, s: Bytes }
    let works = |mask: &u64| {
        let red = (0..2 * n).filter(|i| mask >> i & 1 == 1).map(|i| s[i]);
        let blue = (0..2 * n).filter(|i| mask >> i & 1 == 0).map(|i| s[i]);
        red.eq(blue.rev())
    };
    println!("{}", (0..1 << (2 * n)).filter(works).count());
}
