//! Wrong: a cut can discard many edges, so their number does not decide the game.

use proconio::input;

fn main() {
    input! { n: usize, _edges: [(usize, usize); n - 1] }
    println!("{}", if n % 2 == 1 { "Bob" } else { "Alice" });
}
