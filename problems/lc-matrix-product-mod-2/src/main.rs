//! Library Checker, Matrix Product (Mod 2).
//!
//! A row of the product is the XOR of some rows of the right matrix. Tables give the XOR of any
//! subset of eight rows at once.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::BitMatrix;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, m, k) = input.read();
    let a = BitMatrix::from_rows(input.vec(n), m);
    let b = BitMatrix::from_rows(input.vec(m), k);
    out.lines((&a * &b).rows());
}
