//! AGC 035 A, XOR Circle: can the hats stand in a circle, each the XOR of its two neighbours?
//!
//! Any three in a row XOR to 0, so a[i] = a[i + 3]. Unless 3 divides N, that makes all hats
//! equal, and so 0. Otherwise they form three equal-sized groups whose values XOR to 0.

use cp_kit::io::integers_within;
use cp_kit::xor::xor_sum;
use proconio::{input, source::line::LineSource};

fn main() {
    let stdin = integers_within([("N", 3..=100_000), ("a", 0..=1_000_000_000)]);
    input! { from LineSource::new(stdin), n: usize, mut hats: [u32; n] }

    hats.sort_unstable();
    let possible = if n % 3 == 0 {
        let size = n / 3;
        let groups_are_uniform = hats.chunks(size).all(|group| group[0] == group[size - 1]);
        groups_are_uniform && xor_sum(&[hats[0], hats[size], hats[2 * size]]) == 0
    } else {
        hats.iter().all(|&a| a == 0)
    };
    println!("{}", if possible { "Yes" } else { "No" });
}
