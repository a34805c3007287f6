//! Wrong: the mirror needs all values to XOR to 0, and for M = 1 they do not.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { m: u32, k: u32 }
    let half = (0..1 << m).filter(|&value| value != k).collect_vec();
    let mirror = half.iter().chain([&k]).chain(half.iter().rev()).chain([&k]).join(" ");
    println!("{}", if k < 1 << m { &mirror } else { "-1" });
}
