//! Extends every path in every way.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, edges: [(usize, usize, u64); n - 1] }
    let mut paths = (0..n).map(|v| (0, vec![v])).collect_vec();
    let mut best = paths[0].clone();
    while let Some((weight, path)) = paths.pop() {
        for (from, to, c) in edges.iter().flat_map(|&(a, b, c)| [(a, b, c), (b, a, c)]) {
            if path.last() == Some(&from) && !path.contains(&to) {
                paths.push((weight + c, [&path[..], &[to]].concat()));
            }
        }
        best = best.max((weight, path));
    }
    println!("{} {}\n{}", best.0, best.1.len(), best.1.iter().join(" "));
}
