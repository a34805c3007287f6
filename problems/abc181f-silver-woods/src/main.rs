//! ABC 181 F, Silver Woods: the greatest disc that passes between the nails of a corridor.
//!
//! A disc is stopped when gaps narrower than itself chain one wall to the other. Merge across the
//! gaps from the narrowest on: the gap that joins the walls is the diameter.

use cp_kit::union_find::MergeTree;
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, nails: [(f64, f64); n] }
    let (top, bottom) = (n, n + 1);
    let mut gaps = Vec::new();
    for (i, &(x, y)) in nails.iter().enumerate() {
        gaps.extend([(100.0 - y, (i, top)), (100.0 + y, (i, bottom))]);
        gaps.extend((0..i).map(|j| ((x - nails[j].0).hypot(y - nails[j].1), (i, j))));
    }
    let (widths, ends): (Vec<f64>, Vec<_>) =
        gaps.into_iter().sorted_by(|a, b| a.0.total_cmp(&b.0)).unzip();
    let merges = MergeTree::new(n + 2, &ends);
    let gap = merges.meeting(top, bottom).and_then(|node| merges.edge(node)).unwrap();
    println!("{}", widths[gap] / 2.0);
}
