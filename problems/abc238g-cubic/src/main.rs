//! ABC 238 G, Cubic?: is the product of a range a perfect cube?
//!
//! It is when every prime's exponent is a multiple of 3, so hash the counts of the prime factors
//! modulo 3.

use cp_kit::zobrist::{Keys, PrefixModularHash, Zobrist};
use proconio::{fastout, input, marker::Usize1};
use std::iter::successors;

/// Some prime factor of each number from 2 to `limit`.
fn sieve(limit: usize) -> Vec<usize> {
    let mut factor: Vec<usize> = (0..=limit).collect();
    for p in 2..=limit.isqrt() {
        if factor[p] == p {
            (p * p..=limit).step_by(p).for_each(|multiple| factor[multiple] = p);
        }
    }
    factor
}

#[fastout]
fn main() {
    input! { n: usize, q: usize, a: [usize; n], queries: [(Usize1, usize); q] }
    let factor = sieve(*a.iter().max().unwrap());
    let primes = |x| {
        let quotients = successors(Some(x), |&x| Some(x / factor[x]));
        quotients.take_while(|&x| x > 1).map(|x| factor[x])
    };
    let exponents = PrefixModularHash::from_groups(Keys::new(), a.into_iter().map(primes), 3);
    for (start, end) in queries {
        println!("{}", if exponents.range(start..end) == Zobrist::EMPTY { "Yes" } else { "No" });
    }
}
