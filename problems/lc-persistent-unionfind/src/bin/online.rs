//! The same task, with each question answered before the next is read.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::PersistentUnionFind;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let mut sets = PersistentUnionFind::new(n);
    // The task's version k, from -1, is versions[k + 1].
    let mut versions = vec![0; q + 1];
    for i in 0..q {
        let (kind, k, u, v): (u8, isize, usize, usize) = input.read();
        let version = versions[(k + 1) as usize];
        if kind == 0 {
            versions[i + 1] = sets.merge(u, v, version);
        } else {
            out.line(u8::from(sets.same(u, v, version)));
        }
    }
}
