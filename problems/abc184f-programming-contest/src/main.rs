//! ABC 184 F, Programming Contest: the greatest sum of some of N <= 40 times that is at most T.
//!
//! Sort the 2^20 sums of each half. As one half's sum grows, its best partner only shrinks.

use cp_kit::mitm::SubsetSums;
use proconio::input;

fn main() {
    input! { n: usize, limit: i64, times: [i64; n] }
    let best = SubsetSums::new(&times).max_at_most(limit).expect("the empty subset fits");
    println!("{best}");
}
