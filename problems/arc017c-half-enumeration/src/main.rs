//! ARC 017 C, Someone Who Hates Waste: how many subsets of N <= 32 items weigh exactly X?
//!
//! A half has only 2^16 subsets: pair each sum s of one half with the sums X - s of the other.

use cp_kit::io::{integers, within};
use cp_kit::mitm::count_subset_sums;
use proconio::{input, source::line::LineSource};

fn main() {
    input! {
        from LineSource::new(integers()),
        n: i64,
        x: i64,
        weights: [i64; within("N", n, 1..=32) as usize],
    }
    let target = within("X", x, 1..=1_000_000_000);
    let weights: Vec<i64> = weights.into_iter().map(|w| within("w", w, 1..=50_000_000)).collect();

    println!("{}", count_subset_sums(&weights, target));
}
