//! Library Checker, Subset Convolution: for each set, the sum of a[i] b[j] over the ways to cut it
//! into i and j.
//!
//! It is an OR convolution that keeps the sizes of the sets apart.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::subset_convolution_mod;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let len = 1 << input.read::<u32>();
    out.words(subset_convolution_mod(input.vec(len), input.vec(len), 998_244_353));
}
