//! ARC 021 B, Your Numbers are XORed: restore the least circle A from the XORs B of its neighbours.
//!
//! A[0] decides the rest, and XORing all of A by one value keeps B, so take A[0] = 0. Then A is
//! the prefix XORs of B, and the circle closes if they come back to 0.

use cp_kit::xor::prefix_xor;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { len: usize, b: [u32; len] }
    let a = prefix_xor(&b);
    if a[len] == 0 {
        println!("{}", a[..len].iter().join("\n"));
    } else {
        println!("-1");
    }
}
