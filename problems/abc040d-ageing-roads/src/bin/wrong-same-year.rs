//! Wrong: a road built in the year w itself is too old, but this takes it.

use cp_kit::union_find::UnionFind;
use proconio::input;

fn main() {
    input! { n: usize, roads: [(usize, usize, u32)], queries: [(usize, u32)] }
    for (v, w) in queries {
        let mut cities = UnionFind::new(n + 1);
        for &(a, b, _) in roads.iter().filter(|road| road.2 >= w) {
            cities.merge(a, b);
        }
        println!("{}", cities.size(v));
    }
}
