//! Library Checker, Dynamic Graph Vertex Add Component Sum: add and remove edges, add to a
//! vertex's value, and tell the sum over a component.
//!
//! All queries are known in advance, so record them and answer offline.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::DynamicConnectivity;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let mut graph = DynamicConnectivity::new(n);
    for v in 0..n {
        graph.add(v, input.read());
    }
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, u) => _ = graph.insert(u, input.read()),
            (1, u) => _ = graph.remove(u, input.read()),
            (2, v) => graph.add(v, input.read()),
            (_, v) => _ = graph.ask(v),
        }
    }
    for sum in graph.solve(|v, components| components.sum(v)) {
        out.line(sum);
    }
}
