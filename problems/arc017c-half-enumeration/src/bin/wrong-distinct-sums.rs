//! Wrong: a set of one half's sums forgets how many subsets have each.

use cp_kit::mitm::subset_sums;
use proconio::input;

fn main() {
    input! { n: usize, x: i64, weights: [i64; n] }
    let (left, right) = (subset_sums(&weights[..n / 2]), subset_sums(&weights[n / 2..]));
    println!("{}", left.iter().filter(|&sum| right.binary_search(&(x - sum)).is_ok()).count());
}
