//! ABC 059 D, Alice&Brown: a move takes 2i stones from one of two heaps and puts i on the other,
//! and whoever cannot move loses. Who wins?
//!
//! The mover loses exactly when the heaps differ by at most 1: a move shifts the difference by 3i,
//! so it always leaves that band and can always enter it. `docs/guess-the-rule.md` finds the rule.

use proconio::input;

fn main() {
    input! { x: u64, y: u64 }
    println!("{}", if x.abs_diff(y) > 1 { "Alice" } else { "Brown" });
}
