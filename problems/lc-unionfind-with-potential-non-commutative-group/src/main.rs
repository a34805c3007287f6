//! Library Checker, Unionfind with Potential (Non-Commutative Group): keep the claims
//! a[u] = a[v]·x about 2×2 matrices that agree with the earlier ones, and tell what they fix.
//!
//! Every x has determinant 1, so an inverse needs no division.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::{Group, PotentialUnionFind};

const MODULUS: u32 = 998_244_353;

/// Matrices of determinant 1, row by row.
struct Matrices;

impl Group for Matrices {
    type Value = [u32; 4];

    fn identity(&self) -> [u32; 4] {
        [1, 0, 0, 1]
    }

    fn combine(&self, x: &[u32; 4], y: &[u32; 4]) -> [u32; 4] {
        let ([a, b, c, d], [e, f, g, h]) = (x.map(u64::from), y.map(u64::from));
        let product = [a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h];
        product.map(|entry| (entry % u64::from(MODULUS)) as u32)
    }

    fn inverse(&self, &[a, b, c, d]: &[u32; 4]) -> [u32; 4] {
        [d, (MODULUS - b) % MODULUS, (MODULUS - c) % MODULUS, a]
    }
}

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let mut a = PotentialUnionFind::new(n, Matrices);
    for _ in 0..q {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => out.line(u8::from(a.merge(u, v, input.read()).is_consistent())),
            (_, u, v) => match a.difference(u, v) {
                Some(x) => out.words(x),
                None => out.line(-1),
            },
        }
    }
}
