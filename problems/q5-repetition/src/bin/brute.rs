//! Keeps a copy of every board.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, _k: u8, operations: [(Usize1, Usize1, u8)] }
    let mut board = vec![vec![0; n]; n];
    let mut earlier = Vec::new();
    for (x, y, t) in operations {
        earlier.push(board.clone());
        board[x][y] = t;
        println!("{}", if earlier.contains(&board) { "Yes" } else { "No" });
    }
}
