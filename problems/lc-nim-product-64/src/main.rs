//! Library Checker, Nim Product: the nim products of up to 10^6 pairs of 64-bit numbers.
//!
//! Two levels of Karatsuba lead to 16-bit nimbers, which multiply by a table of logarithms.

use cp_kit::grundy::nim_product;
use cp_kit::io::{Reader, Writer};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read();
        out.line(nim_product(a, b));
    }
}
