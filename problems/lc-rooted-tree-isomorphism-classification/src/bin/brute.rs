//! Tries to pair off the children of two vertices.

use itertools::Itertools;
use proconio::input;

/// Isomorphism is an equivalence, so any partner that fits a child will do.
fn isomorphic(parents: &[usize], u: usize, v: usize) -> bool {
    let children = |v| parents.iter().positions(move |&parent| parent == v).map(|i| i + 1);
    let mut unpaired = children(v).collect_vec();
    let all_paired = children(u).all(|a| {
        let partner = unpaired.iter().position(|&b| isomorphic(parents, a, b));
        partner.map(|at| unpaired.remove(at)).is_some()
    });
    all_paired && unpaired.is_empty()
}

fn main() {
    input! { n: usize, parents: [usize; n - 1] }
    let first_alike = |v| (0..n).position(|u| isomorphic(&parents, u, v));
    let firsts = (0..n).map(first_alike).unique().collect_vec();
    let class = |v| firsts.iter().position(|&first| first == first_alike(v)).unwrap();
    println!("{}\n{}", firsts.len(), (0..n).map(class).join(" "));
}
