//! Tries every non-empty choice.

use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, q: usize, values: [u64; n], queries: [(Usize1, usize, u64); q] }
    for (start, end, x) in queries {
        let mut choices = values[start..end].iter().powerset().skip(1);
        let found = choices.any(|choice| choice.into_iter().fold(0, |sum, a| sum ^ a) == x);
        println!("{}", if found { "Yes" } else { "No" });
    }
}
