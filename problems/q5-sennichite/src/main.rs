//! Q5 with shogi's rule: the fourth occurrence of a position ends the game, and a player who
//! checked with every move since the first occurrence loses.
//!
//! A move changes a few cells of a hashed board; the history counts positions and checks.

use cp_kit::io::Reader;
use cp_kit::zobrist::{Board, History, Keys, Sennichite};

fn main() {
    let mut input = Reader::stdin();
    let (n, _k, q): (usize, u8, usize) = input.read();

    let mut board = Board::new(Keys::new(), n, n);
    let mut history = History::new(board.hash());
    for turn in 1..=q {
        let (check, changes): (u8, usize) = input.read();
        for _ in 0..changes {
            let (x, y, t): (usize, usize, u8) = input.read();
            board.set(x - 1, y - 1, t);
        }
        history.play_with_check(board.hash(), check == 1);
        let result = match history.sennichite() {
            None => continue,
            Some(Sennichite::Draw) => "Draw",
            Some(Sennichite::PerpetualCheck { winner }) => ["First", "Second"][winner],
        };
        return println!("{turn} {result}");
    }
    println!("None");
}
