//! Keeps a copy of every board, and rereads the moves when one comes up for the fourth time.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, _k: u8, moves: [(u8, [(Usize1, Usize1, u8)])] }
    let mut boards = vec![vec![vec![0; n]; n]];
    for i in 1..=moves.len() {
        let mut board = boards[i - 1].clone();
        for &(x, y, t) in &moves[i - 1].1 {
            board[x][y] = t;
        }
        boards.push(board);
        let same: Vec<_> = (0..=i).filter(|&j| j % 2 == i % 2 && boards[j] == boards[i]).collect();
        if same.len() == 4 {
            let always_checked =
                |player| (same[0]..i).filter(|j| j % 2 == player).all(|j| moves[j].0 == 1);
            return match (always_checked(0), always_checked(1)) {
                (true, false) => println!("{i} Second"),
                (false, true) => println!("{i} First"),
                _ => println!("{i} Draw"),
            };
        }
    }
    println!("None");
}
