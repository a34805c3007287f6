//! Tries every set.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let independent =
        |set: &Vec<usize>| edges.iter().all(|(u, v)| !set.contains(u) || !set.contains(v));
    let best = (0..n).powerset().filter(independent).max_by_key(Vec::len).unwrap();
    println!("{}\n{}", best.len(), best.iter().join(" "));
}
