//! ARC 094 E, Tozan and Gezan: until A = B, Tozan lowers an entry of A and then Gezan one of B.
//! Tozan wants many rounds and Gezan few. How many are played?
//!
//! Tozan keeps one entry with A_i > B_i for last, so the arrays differ until all else is 0. Gezan
//! can save that B_i, so Tozan picks the least.

use proconio::input;

fn main() {
    input! { n: usize, pairs: [(u64, u64); n] }
    let total: u64 = pairs.iter().map(|&(a, _)| a).sum();
    let saved = pairs.iter().filter(|(a, b)| a > b).map(|&(_, b)| b).min();
    println!("{}", saved.map_or(0, |saved| total - saved));
}
