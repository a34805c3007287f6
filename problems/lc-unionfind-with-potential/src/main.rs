//! Library Checker, Unionfind with Potential: keep the claims a[u] - a[v] = x that agree with
//! the earlier ones, modulo a prime, and tell the differences that they fix.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::{Modular, PotentialUnionFind};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let mut a = PotentialUnionFind::new(n, Modular(998_244_353));
    for _ in 0..q {
        let (kind, u, v): (u8, usize, usize) = input.read();
        if kind == 0 {
            out.line(u8::from(a.merge(u, v, input.read()).is_consistent()));
        } else {
            out.line(a.difference(u, v).map_or(-1, |x| x as i64));
        }
    }
}
