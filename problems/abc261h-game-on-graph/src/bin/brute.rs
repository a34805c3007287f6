//! Plays out every game. One that lasts 2N moves has repeated a position, and counts as endless.

use proconio::input;

const ENDLESS: u64 = u64::MAX;

fn total(edges: &[(usize, usize, u64)], at: usize, moves_left: usize) -> u64 {
    if moves_left == 0 {
        return ENDLESS;
    }
    let out = edges.iter().filter(|edge| edge.0 == at);
    let totals =
        out.map(|&(_, to, weight)| total(edges, to, moves_left - 1).saturating_add(weight));
    if moves_left % 2 == 1 { totals.max() } else { totals.min() }.unwrap_or(0)
}

fn main() {
    input! { n: usize, m: usize, start: usize, edges: [(usize, usize, u64); m] }
    match total(&edges, start, 2 * n) {
        ENDLESS => println!("INFINITY"),
        total => println!("{total}"),
    }
}
