//! Library Checker, Tree Diameter: a heaviest path of a weighted tree.
//!
//! Bottom up, join the two heaviest ways down from each vertex.

use cp_kit::io::{Reader, Writer};
use cp_kit::tree::{RootedTree, weighted_diameter};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let n: usize = input.read();
    let (edges, weights): (Vec<_>, Vec<_>) =
        (1..n).map(|_| input.read::<((usize, usize), u64)>()).unzip();

    let longest = weighted_diameter(&RootedTree::from_edges(&edges, 0), &weights);
    out.line((longest.length, longest.path.len()));
    out.words(longest.path);
}
