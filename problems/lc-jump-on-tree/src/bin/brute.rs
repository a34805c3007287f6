//! Extends paths from s until one reaches t.

use proconio::input;

fn main() {
    input! { n: usize, q: usize, edges: [(i32, i32); n - 1], queries: [(i32, i32, usize); q] }
    for (s, t, i) in queries {
        let mut paths = vec![vec![s]];
        while let Some(path) = paths.pop() {
            if path.last() == Some(&t) {
                println!("{}", path.get(i).unwrap_or(&-1));
            }
            for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                if path.last() == Some(&from) && !path.contains(&to) {
                    paths.push([&path[..], &[to]].concat());
                }
            }
        }
    }
}
