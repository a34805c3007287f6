//! Wrong: a set forgets a value when only one of its copies is overwritten.

use proconio::{input, marker::Usize1};
use std::collections::BTreeSet;

fn main() {
    input! { n: usize, q: usize, mut a: [usize; n], queries: [(Usize1, usize); q] }
    let mut missing: BTreeSet<usize> = (0..=n).collect();
    for value in &a {
        missing.remove(value);
    }
    for (i, x) in queries {
        missing.insert(std::mem::replace(&mut a[i], x));
        missing.remove(&x);
        println!("{}", missing.first().unwrap());
    }
}
