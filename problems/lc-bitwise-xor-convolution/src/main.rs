//! Library Checker, Bitwise Xor Convolution: c[k] is the sum of a[i] b[j] over i XOR j = k,
//! modulo 998244353.
//!
//! The Walsh–Hadamard transform turns this convolution into a product at each index.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::xor_convolution_mod;

fn main() {
    let mut input = Reader::stdin();
    let len = 1 << input.read::<u32>();
    let (a, b) = (input.vec(len), input.vec(len));
    Writer::stdout().words(xor_convolution_mod(a, b, 998_244_353));
}
