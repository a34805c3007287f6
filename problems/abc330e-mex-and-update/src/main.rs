//! ABC 330 E, Mex and Update: after each assignment to an entry of A, print the mex of A.
//!
//! An assignment removes one value from a multiset and inserts another.

use cp_kit::{grundy::MexMultiset, io::Writer};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, q: usize, mut a: [usize; n], queries: [(Usize1, usize); q] }
    let mut values: MexMultiset = a.iter().copied().collect();
    let mut out = Writer::stdout();
    for (i, x) in queries {
        values.remove(a[i]);
        a[i] = x;
        values.insert(x);
        out.line(values.mex());
    }
}
