//! ABC 040 D, On Ageing Roads: how many cities can v reach by roads built after the year w?
//!
//! Merge the roads from the newest to the oldest. Those built after w come first, so their
//! number is the time at which to ask for the size of v's set.

use cp_kit::union_find::HistoryUnionFind;
use itertools::Itertools;
use proconio::{input, marker::Usize1};
use std::cmp::Reverse;

fn main() {
    input! {
        n: usize,
        m: usize,
        mut roads: [(Usize1, Usize1, u32); m],
        q: usize,
        queries: [(Usize1, u32); q],
    }
    roads.sort_unstable_by_key(|&(_, _, year)| Reverse(year));
    let mut cities = HistoryUnionFind::new(n);
    for &(a, b, _) in &roads {
        cities.merge(a, b);
    }

    let built_after = |w| roads.partition_point(|&(_, _, year)| year > w);
    println!("{}", queries.iter().map(|&(v, w)| cities.size(v, built_after(w))).join("\n"));
}
