//! ABC 027 C, Doubling Game: from x = 1, a move makes x into 2x or 2x + 1, and whoever takes it
//! past N loses. Who wins?
//!
//! A move appends a bit to x. All that matters is how many bits x is short of N, and how it
//! compares with N's leading bits: under 200 positions of a game whose last move loses.

use cp_kit::game::StateGame;
use proconio::input;
use std::cmp::Ordering::{self, Equal, Greater};

fn main() {
    input! { n: u64 }
    let append_bit = |&(short, order): &(i32, Ordering)| match (short, order) {
        (..0, _) | (0, Greater) => vec![],
        (0, _) => vec![(-1, Greater)],
        _ => [0, 1].map(|bit| (short - 1, order.then(bit.cmp(&((n >> (short - 1)) & 1))))).to_vec(),
    };
    let start = (n.ilog2() as i32, Equal);
    let wins = StateGame::misere([start], append_bit).wins(&start);
    println!("{}", if wins { "Takahashi" } else { "Aoki" });
}
