//! Lists the XOR of every subset.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, l: usize, r: usize, a: [u64; n] }
    let xors = a.into_iter().powerset().map(|subset| subset.iter().fold(0, |sum, x| sum ^ x));
    println!("{}", xors.sorted().dedup().take(r).skip(l - 1).join(" "));
}
