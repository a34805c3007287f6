//! Library Checker, Rooted Tree Isomorphism Classification: group the subtrees by shape.
//!
//! Bottom up, a subtree's shape is the sorted list of its children's shapes.

use cp_kit::io::{Reader, Writer};
use cp_kit::tree::{IsomorphismClasses, RootedTree};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let n: usize = input.read();
    let tree = RootedTree::from_parents(&input.vec(n - 1));

    let mut shapes = IsomorphismClasses::new();
    let classes = shapes.classify(&tree);
    out.line(shapes.count());
    out.words(classes);
}
