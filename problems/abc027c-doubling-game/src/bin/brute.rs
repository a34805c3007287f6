//! Plays out every game.

use proconio::input;

fn wins(x: u64, n: u64) -> bool {
    [2 * x, 2 * x + 1].into_iter().any(|next| next <= n && !wins(next, n))
}

fn main() {
    input! { n: u64 }
    println!("{}", if wins(1, n) { "Takahashi" } else { "Aoki" });
}
