//! ABC 147 D, Xor Sum 4: the sum of A[i] XOR A[j] over all pairs, modulo 10^9 + 7.
//!
//! A bit counts once for each pair of a value that has it and a value that lacks it.

use cp_kit::xor::pair_xor_sum;
use proconio::input;

fn main() {
    input! { n: usize, a: [u64; n] }
    println!("{}", pair_xor_sum(&a) % 1_000_000_007);
}
