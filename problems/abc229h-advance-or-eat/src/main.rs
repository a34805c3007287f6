//! ABC 229 H, Advance or Eat: a turn moves one's own piece up or removes one of the opponent's.
//!
//! The columns are independent partisan games, and each is worth a number. White wins when their sum
//! is positive.

use cp_kit::game::{PartisanGame, Side};
use proconio::{input, marker::Bytes};

/// Each move leaves one column.
fn moves(column: &[u8], side: Side) -> Vec<[Vec<u8>; 1]> {
    let own = if side == Side::Left { b'W' } else { b'B' };
    let play = |row: usize| {
        let mut next = column.to_vec();
        match column[row] {
            b'.' => return None,
            piece if piece != own => next[row] = b'.',
            _ if row > 0 && column[row - 1] == b'.' => next.swap(row - 1, row),
            _ => return None,
        }
        Some([next])
    };
    (0..column.len()).filter_map(play).collect()
}

fn main() {
    input! { n: usize, rows: [Bytes; n] }
    let columns: Vec<Vec<u8>> = (0..n).map(|j| rows.iter().map(|row| row[j]).collect()).collect();
    let mut game = PartisanGame::new(|column: &Vec<u8>, side| moves(column, side));
    println!("{}", if game.sum_wins(&columns, Side::Left) { "Takahashi" } else { "Snuke" });
}
