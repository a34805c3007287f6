//! Adds up every subset.

use proconio::input;

fn main() {
    input! { n: usize, x: u64, weights: [u64; n] }
    let sum = |mask: u64| (0..n).filter(|i| mask >> i & 1 == 1).map(|i| weights[i]).sum::<u64>();
    println!("{}", (0..1 << n).filter(|&mask| sum(mask) == x).count());
}
