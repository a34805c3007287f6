//! ABC 121 D, XOR World: the XOR of all integers from A to B.
//!
//! Each aligned run of four integers cancels, so only the two ends matter.

use cp_kit::xor::range_xor;
use proconio::input;

fn main() {
    input! { a: u64, b: u64 }
    println!("{}", range_xor(a..=b));
}
