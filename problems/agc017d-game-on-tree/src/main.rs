//! AGC 017 D, Game on Tree: a move cuts an edge and discards the part without vertex 1, and
//! whoever cannot move loses. Who wins?
//!
//! This is Hackenbush: a vertex's Grundy value is the XOR of its children's values, each plus 1.

use cp_kit::{grundy::hackenbush_values, tree::RootedTree};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1); n - 1] }
    let values = hackenbush_values(&RootedTree::from_edges(&edges, 0));
    println!("{}", if values[0] != 0 { "Alice" } else { "Bob" });
}
