//! Wrong: distinct highest bits are enough for a maximum, but the digits of k give the k-th
//! member only if no vector has another's highest bit.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, l: u64, r: u64, a: [u64; n] }
    let mut basis = Vec::new();
    for value in a {
        let rest = basis.iter().fold(value, |rest, vector| rest.min(rest ^ vector));
        basis.extend((rest != 0).then_some(rest));
    }
    basis.sort_unstable();
    let kth = |k: u64| basis.iter().zip(0..).fold(0, |sum, (x, i)| sum ^ (x * ((k >> i) & 1)));
    println!("{}", (l - 1..r).map(kth).join(" "));
}
