//! Library Checker, Unionfind: add edges, and tell whether two vertices are connected.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::UnionFind;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let mut sets = UnionFind::new(n);
    for _ in 0..q {
        let (kind, u, v): (u8, usize, usize) = input.read();
        if kind == 0 {
            sets.merge(u, v);
        } else {
            out.line(u8::from(sets.same(u, v)));
        }
    }
}
