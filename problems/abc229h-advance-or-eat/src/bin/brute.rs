//! Searches the game on the whole board.

use proconio::{input, marker::Bytes};
use std::collections::HashMap;

type Known = HashMap<(Vec<u8>, u8), bool>;

fn wins(board: Vec<u8>, n: usize, [own, other]: [u8; 2], known: &mut Known) -> bool {
    if let Some(&answer) = known.get(&(board.clone(), own)) {
        return answer;
    }
    let answer = (0..n * n).any(|cell| {
        let mut next = board.clone();
        if board[cell] == own && cell >= n && board[cell - n] == b'.' {
            next.swap(cell - n, cell);
        } else if board[cell] == other {
            next[cell] = b'.';
        }
        next != board && !wins(next, n, [other, own], known)
    });
    known.insert((board, own), answer);
    answer
}

fn main() {
    input! { n: usize, rows: [Bytes; n] }
    let white_wins = wins(rows.concat(), n, *b"WB", &mut Known::new());
    println!("{}", if white_wins { "Takahashi" } else { "Snuke" });
}
