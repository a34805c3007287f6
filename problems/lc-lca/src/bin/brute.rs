//! Lists the ancestors of both vertices.

use proconio::input;

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], queries: [(usize, usize); q] }
    let ancestors = |v| std::iter::successors(Some(v), |&v| (v > 0).then(|| parents[v - 1]));
    for (u, v) in queries {
        println!("{}", ancestors(u).find(|&a| ancestors(v).any(|b| a == b)).unwrap());
    }
}
