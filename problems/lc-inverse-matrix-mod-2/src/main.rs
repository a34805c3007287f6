//! Library Checker, Inverse Matrix (Mod 2).
//!
//! Gauss–Jordan elimination on packed bits, with the identity beside the matrix.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::BitMatrix;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let n = input.read();
    match BitMatrix::from_rows(input.vec(n), n).inverse() {
        Some(inverse) => out.lines(inverse.rows()),
        None => out.line(-1),
    }
}
