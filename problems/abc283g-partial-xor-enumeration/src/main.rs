//! ABC 283 G, Partial Xor Enumeration: the L-th to R-th least XORs of subsets of A.
//!
//! In a reduced basis, the binary digits of k say which vectors make the k-th member of the span.

use cp_kit::xor::XorBasis;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, l: u64, r: u64, a: [u64; n] }
    let basis = XorBasis::from_iter(a);
    println!("{}", (l - 1..r).map(|k| basis.kth(k).expect("R is within the span")).join(" "));
}
