//! ABC 300 G, P-smooth number: count the numbers up to N with no prime factor above P.
//!
//! Deal the primes to two halves, list the products of each, and count the pairs within N.

use cp_kit::mitm::{Pairs, enumerate_half};
use proconio::input;
use std::iter::successors;

fn main() {
    input! { n: u64, p: u64 }
    // Great primes first, so that the lists stay short until the last steps.
    let primes = (2..=p).rev().filter(|&x| (2..x).all(|divisor| x % divisor != 0));
    // At the largest input, this line gives each half about four million products.
    let (small, great): (Vec<u64>, _) = primes.partition(|&prime| prime < 20);
    let [left, right] = [small, great].map(|primes| {
        enumerate_half(1, primes, |&x, &prime| {
            successors(Some(x), move |x| Some(x * prime).filter(|&x| x <= n))
        })
    });
    println!("{}", Pairs::new(left, right, |a, &b| a.saturating_mul(b)).count(..=n));
}
