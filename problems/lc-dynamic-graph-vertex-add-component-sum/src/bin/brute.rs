//! Keeps the graph as it is, and walks a component for each question.

use proconio::input;
use std::collections::BTreeSet;

fn walk(v: usize, neighbours: &[BTreeSet<usize>], seen: &mut BTreeSet<usize>) {
    if seen.insert(v) {
        neighbours[v].iter().for_each(|&next| walk(next, neighbours, seen));
    }
}

fn main() {
    input! { n: usize, q: usize, mut a: [u64; n] }
    let mut neighbours = vec![BTreeSet::new(); n];
    for _ in 0..q {
        input! { kind: u8, v: usize }
        if kind == 3 {
            let mut component = BTreeSet::new();
            walk(v, &neighbours, &mut component);
            println!("{}", component.iter().map(|&v| a[v]).sum::<u64>());
            continue;
        }
        input! { x: usize }
        match kind {
            0 => assert!(neighbours[v].insert(x) && neighbours[x].insert(v)),
            1 => assert!(neighbours[v].remove(&x) && neighbours[x].remove(&v)),
            _ => a[v] += x as u64,
        }
    }
}
