//! ABC 261 Ex, Game on Graph: the players push a token along a weighted digraph until it is stuck.
//! The first wants an end and a low total, the second no end or a high total. Find the total.
//!
//! Dijkstra's algorithm, run backwards from the dead ends over (vertex, player to move).

use cp_kit::game::{Player, WeightedGame};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, start: Usize1, edges: [(Usize1, Usize1, u64); m] }
    match WeightedGame::new(n, &edges).total(start, Player::Min) {
        Some(total) => println!("{total}"),
        None => println!("INFINITY"),
    }
}
