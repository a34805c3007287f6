//! Wrong: near 10^18, an `f64` cannot tell heaps that differ by 2 apart.

use proconio::input;

fn main() {
    input! { x: f64, y: f64 }
    println!("{}", if (x - y).abs() > 1.0 { "Alice" } else { "Brown" });
}
