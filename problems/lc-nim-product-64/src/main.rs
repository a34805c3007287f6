//! Library Checker, Nim Product: the nim products of up to 10^6 pairs of 64-bit numbers.
//!
//! Tables turn nimbers into polynomials over F2 and back, and those multiply without carries.

use cp_kit::grundy::nim_product;
use cp_kit::io::{Reader, Writer};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let (a, b) = input.read();
        out.line(nim_product(a, b));
    }
}
