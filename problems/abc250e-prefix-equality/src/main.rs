//! ABC 250 E, Prefix Equality: do two prefixes hold the same distinct values?
//!
//! Hash each prefix as a set: a value's key goes in at its first occurrence only.

use cp_kit::zobrist::{Keys, PrefixSetHash};
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, a: [u32; n], b: [u32; n], queries: [(usize, usize)] }
    let a = PrefixSetHash::new(Keys::new(), a);
    let b = PrefixSetHash::new(Keys::new(), b);
    for (x, y) in queries {
        println!("{}", if a.prefix(x) == b.prefix(y) { "Yes" } else { "No" });
    }
}
