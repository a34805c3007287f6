//! For each query, sets a[v] to the identity and follows the kept claims from there.

use proconio::input;
use std::array::from_fn;
use std::collections::BTreeMap;

type Matrix = [[i64; 2]; 2];

fn product(x: Matrix, y: Matrix) -> Matrix {
    from_fn(|i| from_fn(|j| (0..2).map(|k| x[i][k] * y[k][j]).sum::<i64>().rem_euclid(998_244_353)))
}

fn follow(claims: &[(usize, usize, Matrix)], v: usize) -> BTreeMap<usize, Matrix> {
    let mut a = BTreeMap::from([(v, [[1, 0], [0, 1]])]);
    for &(to, from, x) in claims.iter().cycle().take(claims.len().pow(2)) {
        if let Some(&known) = a.get(&from) {
            a.insert(to, product(known, x));
        }
    }
    a
}

fn main() {
    input! { _: usize, q: usize }
    let mut claims = Vec::new();
    for _ in 0..q {
        input! { kind: u8, u: usize, v: usize }
        let fixed = follow(&claims, v).remove(&u);
        if kind == 0 {
            input! { a: i64, b: i64, c: i64, d: i64 }
            if fixed.is_some_and(|x| x != [[a, b], [c, d]]) {
                println!("0");
            } else {
                claims.extend([(u, v, [[a, b], [c, d]]), (v, u, [[d, -b], [-c, a]])]);
                println!("1");
            }
        } else if let Some([[a, b], [c, d]]) = fixed {
            println!("{a} {b} {c} {d}");
        } else {
            println!("-1");
        }
    }
}
