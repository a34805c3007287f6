//! ABC 223 H, Xor Query: do some values of a range XOR to X?
//!
//! Each prefix keeps a basis of values that are as late as possible. X is positive, so the empty
//! choice never counts.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::RangeBasis;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let ranges = RangeBasis::new(&input.vec(n));
    for _ in 0..q {
        out.yes_no(ranges.contains(input.range(), input.read()));
    }
}
