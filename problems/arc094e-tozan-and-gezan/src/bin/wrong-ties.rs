//! Wrong: an entry with A_i = B_i cannot keep the arrays apart.

use proconio::input;

fn main() {
    input! { n: usize, pairs: [(u64, u64); n] }
    if pairs.iter().all(|(a, b)| a == b) {
        return println!("0");
    }
    let saved = pairs.iter().filter_map(|&(a, b)| (a >= b).then_some(b)).min().unwrap();
    println!("{}", pairs.iter().map(|pair| pair.1).sum::<u64>() - saved);
}
