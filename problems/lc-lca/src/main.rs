//! Library Checker, Lowest Common Ancestor.
//!
//! O(1) a query after O(N) preparation. The queries are answered in a loop of their own, so that
//! their cache misses overlap.

use cp_kit::io::{Reader, Writer};
use cp_kit::tree::{Lca, RootedTree};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let ancestors = Lca::new(&RootedTree::from_parents(&input.vec(n - 1)));
    let queries: Vec<(usize, usize)> = input.vec(q);
    let answers: Vec<usize> = queries.into_iter().map(|(u, v)| ancestors.lca(u, v)).collect();
    answers.into_iter().for_each(|answer| out.line(answer));
}
