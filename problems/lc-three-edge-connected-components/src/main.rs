//! Library Checker, Three-Edge-Connected Components: the classes of vertices that no two edges
//! separate.
//!
//! Random labels that cancel on every cut show all the cuts of one or two edges. Two vertices are in
//! one class when they lie on the same side of each.

use cp_kit::io::{Reader, Writer};
use cp_kit::zobrist::three_edge_connected_components;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let classes = three_edge_connected_components(n, &input.vec(m));
    out.line(classes.len());
    out.lines(classes.iter().map(|class| (class.len(), class)));
}
