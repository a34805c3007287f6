//! AGC 033 C, Removing Coins: a move takes the coins of one vertex of a tree and slides all others
//! one edge towards it. Whoever finds no coin loses. Who wins?
//!
//! A move strips every leaf but the chosen vertex, which shortens the diameter by 1 or 2. A lone
//! edge is lost, and so is every third length from there.

use cp_kit::tree::{RootedTree, diameter};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let length = diameter(&RootedTree::from_edges(&edges, 0)).length;
    println!("{}", if length % 3 == 1 { "Second" } else { "First" });
}
