//! Codeforces 938 G, Shortest Path Queries: edges come and go; find the least XOR of a walk.
//!
//! A walk is the path in a spanning tree, XOR any cycles. Offline, edges are only added and undone.
//! The graph is connected at each question, so one basis holds all its cycles.

use cp_kit::io::{Reader, Writer};
use cp_kit::union_find::{RollbackPotentialUnionFind, Timeline, Xor};
use cp_kit::xor::RollbackBasis;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let (n, m) = input.read();
    let mut timeline = Timeline::new();
    for (x, y, weight) in input.weighted_edges::<u64>(m) {
        timeline.insert((x, y), (x, y, weight));
    }
    for _ in 0..input.read::<usize>() {
        match (input.read::<u8>(), input.index(), input.index()) {
            (1, x, y) => _ = timeline.insert((x, y), (x, y, input.read())),
            (2, x, y) => _ = timeline.remove(&(x, y)),
            (_, x, y) => _ = timeline.ask((x, y)),
        }
    }
    out.lines(timeline.solve(
        (RollbackPotentialUnionFind::new(n, Xor), RollbackBasis::new()),
        |(paths, cycles), &(x, y, weight)| match paths.difference(x, y) {
            Some(path) => _ = cycles.insert(path ^ weight),
            None => _ = paths.merge(x, y, weight),
        },
        |(paths, cycles), (x, y)| cycles.min_xor(paths.difference(x, y).unwrap()),
    ));
}
