//! Tries every pair of sets.

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { n: usize, a: [u64; 1 << n], b: [u64; 1 << n] }
    let mut c = vec![0; 1 << n];
    for (i, j) in iproduct!(0..1 << n, 0..1 << n).filter(|(i, j)| i & j == 0) {
        c[i | j] = (c[i | j] + a[i] * b[j]) % 998_244_353;
    }
    println!("{}", c.iter().join(" "));
}
