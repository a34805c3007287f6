//! Library Checker, Persistent Unionfind: add an edge to any earlier version of a graph, and tell
//! whether two vertices are connected in any version.
//!
//! The versions form a tree. Walk it with one union-find, and undo each edge on the way back.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::{RollbackUnionFind, VersionTree};

fn main() {
    let mut input = Reader::stdin();
    let (n, q): (usize, usize) = input.read();
    let mut tree = VersionTree::new();
    // The task's version k, from -1, is versions[k + 1].
    let mut versions = vec![0; q + 1];
    for i in 0..q {
        let (kind, k, u, v): (u8, isize, u32, u32) = input.read();
        let version = versions[(k + 1) as usize] as usize;
        if kind == 0 {
            versions[i + 1] = tree.change((u, v), version) as u32;
        } else {
            tree.ask((u, v), version);
        }
    }
    let answers = tree.solve(
        RollbackUnionFind::new(n),
        |sets, &(u, v)| _ = sets.merge(u as usize, v as usize),
        |sets, (u, v)| u8::from(sets.same(u as usize, v as usize)),
    );
    Writer::stdout().lines(answers);
}
