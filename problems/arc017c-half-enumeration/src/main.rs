//! ARC 017 C, Someone Who Hates Waste: how many subsets of N <= 32 items weigh exactly X?
//!
//! A half has only 2^16 subsets: pair each sum s of one half with the sums X - s of the other.

use cp_kit::io::integers_within;
use cp_kit::mitm::count_subset_sums;
use proconio::{input, source::line::LineSource};

fn main() {
    let stdin = integers_within([("N", 1..=32), ("X", 1..=1_000_000_000), ("w", 1..=50_000_000)]);
    input! { from LineSource::new(stdin), n: usize, x: i64, weights: [i64; n] }

    println!("{}", count_subset_sums(&weights, x));
}
