//! Wrong: always taking a vertex of the least degree can miss the largest set.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let joined = |u: usize, v: usize| edges.contains(&(u, v)) || edges.contains(&(v, u));
    let (mut free, mut chosen) = ((0..n).collect_vec(), Vec::new());
    while let Some(&v) =
        free.iter().min_by_key(|&&v| free.iter().filter(|&&u| joined(u, v)).count())
    {
        chosen.push(v);
        free.retain(|&u| u != v && !joined(u, v));
    }
    println!("{}\n{}", chosen.len(), chosen.iter().join(" "));
}
