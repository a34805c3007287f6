//! Counts subsets with a given sum by plain merging: both halves' sums, whole and sorted, and two
//! pointers. Reads `n target` and the weights, which must not be negative.

use proconio::input;

/// Merges in place from the back, without branches.
fn sorted_sums(weights: &[i64]) -> Vec<i64> {
    let mut sums = Vec::with_capacity(1 << weights.len());
    sums.push(0);
    for weight in weights {
        let (mut i, mut j) = (sums.len(), sums.len());
        sums.resize(i + j, 0);
        while j > 0 {
            let (a, b) = (sums[i - 1], sums[j - 1] + weight);
            sums[i + j - 1] = a.max(b);
            i -= usize::from(a > b);
            j -= usize::from(a <= b);
        }
    }
    sums
}

fn main() {
    input! { n: usize, target: i64, weights: [i64; n] }
    let (left, right) = (sorted_sums(&weights[..n / 2]), sorted_sums(&weights[n / 2..]));
    let (mut i, mut j, mut count) = (0, right.len(), 0);
    while i < left.len() && j > 0 {
        let (a, b) = (left[i], right[j - 1]);
        if a + b == target {
            let lefts = left[i..].iter().take_while(|&&sum| sum == a).count();
            let rights = right[..j].iter().rev().take_while(|&&sum| sum == b).count();
            count += lefts as u64 * rights as u64;
            (i, j) = (i + lefts, j - rights);
        } else {
            i += usize::from(a + b < target);
            j -= usize::from(a + b > target);
        }
    }
    println!("{count}");
}
