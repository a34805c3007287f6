//! Library Checker, Jump on Tree: the vertex i steps along the path from s to t.
//!
//! It is an ancestor of s or of t, and heavy paths find ancestors. The queries are answered in a loop
//! of their own, so that their cache misses overlap.

use cp_kit::io::{Reader, Writer};
use cp_kit::tree::{HeavyPaths, RootedTree};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let paths = HeavyPaths::new(&RootedTree::from_edges(&input.vec(n - 1), 0));
    let jump = |(s, t, i)| paths.jump(s, t, i).map_or(-1, |v| v as i32);
    out.lines(input.vec(q).into_iter().map(jump).collect::<Vec<_>>());
}
