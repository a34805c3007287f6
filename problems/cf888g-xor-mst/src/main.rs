//! Codeforces 888 G, Xor-MST: the lightest spanning tree when an edge weighs the XOR of its ends.
//!
//! The values on the two sides of the highest differing bit are joined by just one edge.

use cp_kit::io::Reader;
use cp_kit::xor::xor_spanning_tree;

fn main() {
    let mut input = Reader::stdin();
    let n = input.read();
    println!("{}", xor_spanning_tree(&input.vec(n)).weight);
}
