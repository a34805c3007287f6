//! ABC 025 C, Twins and Noughts and Crosses: the players fill a 3 x 3 board, and each pair of
//! neighbouring cells pays the first player if its marks match, else the second. Find both totals.
//!
//! The totals have a fixed sum, so this is minimax on the first player's, over under 3^9 boards.

use cp_kit::game::{Minimax, Player};
use proconio::input;

type Board = [Option<Player>; 9];

fn main() {
    input! { vertical: [i64; 6], horizontal: [i64; 6] }
    let pairs: Vec<(usize, usize, i64)> = (0..6)
        .flat_map(|i| [(i, i + 3, vertical[i]), (i + i / 2, i + i / 2 + 1, horizontal[i])])
        .collect();

    let mark = |&board: &Board, player| {
        (0..9).filter(move |&cell| board[cell].is_none()).map(move |cell| {
            let mut next = board;
            next[cell] = Some(player);
            (next, 0)
        })
    };
    let matching = |board: &Board, _| {
        pairs.iter().filter(|&&(a, b, _)| board[a] == board[b]).map(|pair| pair.2).sum()
    };
    let first = Minimax::new(mark, matching).score(&[None; 9], Player::Max);
    println!("{first}\n{}", pairs.iter().map(|pair| pair.2).sum::<i64>() - first);
}
