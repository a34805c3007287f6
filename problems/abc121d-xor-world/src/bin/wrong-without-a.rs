//! Wrong: cancelling the prefix up to A, and not up to A - 1, drops A itself.

use cp_kit::xor::range_xor;
use proconio::input;

fn main() {
    input! { a: u64, b: u64 }
    println!("{}", range_xor(..=b) ^ range_xor(..=a));
}
