//! Sorts both ranges.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, q: usize, sequences: [[u32; n]; 2], queries: [[(usize, usize); 2]; q] }
    for ranges in queries {
        let parts = sequences.iter().zip(ranges);
        let same = parts.map(|(s, (l, r))| s[l - 1..r].iter().sorted().collect_vec()).all_equal();
        println!("{}", if same { "Yes" } else { "No" });
    }
}
