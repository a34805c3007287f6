//! Searches the pairs (vertex, XOR so far) for each question.

use cp_kit::io::Reader;
use std::collections::BTreeSet;

fn least_walk(edges: &[(usize, usize, u64)], from: usize, to: usize) -> u64 {
    let (mut seen, mut pending) = (BTreeSet::from([(from, 0)]), vec![(from, 0)]);
    while let Some((v, xor)) = pending.pop() {
        for &(x, y, weight) in edges.iter().filter(|edge| edge.0 == v || edge.1 == v) {
            let next = (x + y - v, xor ^ weight);
            if seen.insert(next) {
                pending.push(next);
            }
        }
    }
    seen.iter().find(|state| state.0 == to).unwrap().1
}

fn main() {
    let mut input = Reader::stdin();
    let (_, m): (usize, usize) = input.read();
    let mut edges = input.vec(m);
    for _ in 0..input.read::<usize>() {
        match input.read::<(u8, usize, usize)>() {
            (1, x, y) => edges.push((x, y, input.read())),
            (2, x, y) => edges.retain(|edge| (edge.0, edge.1) != (x, y)),
            (_, x, y) => println!("{}", least_walk(&edges, x, y)),
        }
    }
}
