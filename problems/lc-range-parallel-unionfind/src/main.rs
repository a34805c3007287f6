//! Library Checker, Range Parallel Unionfind: join a + i with b + i for every i below k, then
//! print the sum of x[i]·x[j] over the connected pairs.
//!
//! When two sets become one, the new pairs add the product of the two sets' sums.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::RangeUnionFind;

const MODULUS: u64 = 998_244_353;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let mut sums: Vec<u64> = input.vec(n);
    let mut sets = RangeUnionFind::new(n);
    let mut total = 0;
    for _ in 0..q {
        let (k, a, b): (usize, usize, usize) = input.read();
        sets.merge_with(a..a + k, b..b + k, |kept, absorbed| {
            total = (total + sums[kept] * sums[absorbed]) % MODULUS;
            sums[kept] = (sums[kept] + sums[absorbed]) % MODULUS;
        });
        out.line(total);
    }
}
