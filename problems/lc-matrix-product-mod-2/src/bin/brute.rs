//! Sums the products for each entry.

use proconio::{input, marker::Chars};

fn main() {
    input! { n: usize, m: usize, k: usize, a: [Chars; n], b: [Chars; m] }
    for row in a {
        let entry = |j: usize| (0..m).filter(|&i| row[i] == '1' && b[i][j] == '1').count() % 2;
        println!("{}", (0..k).map(|j| entry(j).to_string()).collect::<String>());
    }
}
