//! Library Checker, Discrete Logarithm: the least K with X^K = Y modulo any M.
//!
//! Baby-step giant-step, in the form that needs no inverse of X.

use cp_kit::io::{Reader, Writer};
use cp_kit::mitm::discrete_log;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let (x, y, m) = input.read();
        out.line(discrete_log(x, y, m).map_or(-1, |k| k as i64));
    }
}
