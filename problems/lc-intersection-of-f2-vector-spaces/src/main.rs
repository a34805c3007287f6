//! Library Checker, Intersection of F2 Vector Spaces: a basis of the words that lie in both of
//! two spans.
//!
//! Reduce the second basis by the first. Each subset of it whose leftovers cancel lies in both.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::XorBasis;
use std::iter::once;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let mut read_span =
            || (0..input.read::<usize>()).map(|_| input.read()).collect::<XorBasis>();
        let common = read_span().intersection(&read_span());
        out.words(once(common.rank() as u64).chain(common.vectors()));
    }
}
