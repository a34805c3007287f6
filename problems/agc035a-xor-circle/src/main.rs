//! AGC 035 A, XOR Circle: can the hats stand in a circle, each the XOR of its two neighbours?
//!
//! Any three in a row XOR to 0, so a[i] = a[i + 3]. Unless 3 divides N, that makes all hats
//! equal, and so 0. Otherwise they form three equal-sized groups whose values XOR to 0.

use cp_kit::io::{integers, within};
use cp_kit::xor::xor_sum;
use proconio::{input, source::line::LineSource};

fn main() {
    input! {
        from LineSource::new(integers()),
        n: i64,
        hats: [i64; within("N", n, 3..=100_000) as usize],
    }
    let mut hats: Vec<i64> = hats.into_iter().map(|a| within("a", a, 0..=1_000_000_000)).collect();
    hats.sort_unstable();

    let possible = if n % 3 == 0 {
        let groups = hats.chunks(hats.len() / 3);
        let uniform = groups.clone().all(|group| group.first() == group.last());
        let firsts: Vec<i64> = groups.map(|group| group[0]).collect();
        uniform && xor_sum(&firsts) == 0
    } else {
        hats.iter().all(|&a| a == 0)
    };
    println!("{}", if possible { "Yes" } else { "No" });
}
