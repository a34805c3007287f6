//! Multiplies until the powers must have repeated.

use proconio::input;
use std::iter::successors;

fn main() {
    input! { cases: [(usize, usize, usize)] }
    for (x, y, m) in cases {
        let mut powers = successors(Some(1 % m), |power| Some(power * x % m)).take(2 * m);
        println!("{}", powers.position(|power| power == y).map_or(-1, |k| k as i64));
    }
}
