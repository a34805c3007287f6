//! Turns and mirrors a copy of every board.

use proconio::{input, marker::Usize1};

type Grid = Vec<Vec<u8>>;

fn turned(board: &Grid) -> Grid {
    (0..board.len()).map(|y| board.iter().rev().map(|row| row[y]).collect()).collect()
}

fn main() {
    input! { n: usize, _k: u8, operations: [(Usize1, Usize1, u8)] }
    let mut board = vec![vec![0; n]; n];
    let mut earlier: Vec<Grid> = Vec::new();
    for (x, y, t) in operations {
        for _ in 0..4 {
            board = turned(&board);
            earlier.extend([board.clone(), board.iter().rev().cloned().collect()]);
        }
        board[x][y] = t;
        println!("{}", if earlier.contains(&board) { "Yes" } else { "No" });
    }
}
