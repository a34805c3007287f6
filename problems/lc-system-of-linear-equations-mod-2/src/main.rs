//! Library Checker, System of Linear Equations (Mod 2): all x with A x = b, as one solution and
//! a basis of the kernel.
//!
//! Gauss–Jordan elimination on packed bits; each column without a pivot gives a kernel vector.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::{BitMatrix, BitVector};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let a = BitMatrix::from_rows((0..n).map(|_| BitVector::from_digits(input.word())), m);
    let b = BitVector::from_digits(input.word());

    let Some(solutions) = a.solve(&b) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    out.line(solutions.particular.to_string());
    for vector in solutions.kernel {
        out.line(vector.to_string());
    }
}
