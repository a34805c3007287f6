//! Removes every two edges, and sees which vertices stay connected.

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    // For each vertex, the least vertex that it reaches after each removal.
    let mut reached = vec![Vec::new(); n];
    for (first, second) in iproduct!(0..m, 0..m) {
        let mut least = (0..n).collect_vec();
        for (_, edge) in iproduct!(0..n, 0..m).filter(|&(_, edge)| edge != first && edge != second)
        {
            let (a, b) = edges[edge];
            least[a] = least[a].min(least[b]);
            least[b] = least[a];
        }
        reached.iter_mut().zip(least).for_each(|(list, v)| list.push(v));
    }
    let classes =
        (0..n).rev().map(|v| reached.iter().positions(|list| *list == reached[v]).collect_vec());
    let classes = classes.unique().collect_vec();
    println!("{}", classes.len());
    classes.iter().for_each(|class| println!("{} {}", class.len(), class.iter().join(" ")));
}
