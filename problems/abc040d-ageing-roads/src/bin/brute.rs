//! Spreads from v along the new enough roads until no city is added.

use proconio::input;
use std::collections::BTreeSet;

fn main() {
    input! { _: u32, roads: [(u32, u32, u32)], queries: [(u32, u32)] }
    for (v, w) in queries {
        let mut reached = BTreeSet::from([v]);
        while let Some(&(a, b, _)) =
            roads.iter().find(|(a, b, y)| *y > w && reached.contains(a) != reached.contains(b))
        {
            reached.extend([a, b]);
        }
        println!("{}", reached.len());
    }
}
