//! Keeps a whole list of edges for each version.

use proconio::input;
use std::collections::BTreeMap;

fn connected(edges: &[[usize; 2]], from: usize, to: usize) -> bool {
    let mut reached = vec![from];
    let mut unused = edges.to_vec();
    while let Some(i) = unused.iter().position(|edge| edge.iter().any(|end| reached.contains(end)))
    {
        reached.extend(unused.remove(i));
    }
    reached.contains(&to)
}

fn main() {
    input! { _: usize, queries: [(u8, i32, usize, usize)] }
    let mut graphs = BTreeMap::from([(-1, Vec::new())]);
    for (i, (kind, k, u, v)) in (0..).zip(queries) {
        if kind == 0 {
            graphs.insert(i, [&graphs[&k][..], &[[u, v]]].concat());
        } else {
            println!("{}", u8::from(connected(&graphs[&k], u, v)));
        }
    }
}
