//! Wrong: the empty board at the start is not counted as seen.

use cp_kit::zobrist::{Board, Keys};
use proconio::{input, marker::Usize1};
use std::collections::HashSet;

fn main() {
    input! { n: usize, _k: u8, operations: [(Usize1, Usize1, u8)] }
    let mut board = Board::new(Keys::new(), n, n);
    let mut seen = HashSet::new();
    for (x, y, t) in operations {
        board.set(x, y, t);
        println!("{}", if seen.insert(board.hash()) { "No" } else { "Yes" });
    }
}
