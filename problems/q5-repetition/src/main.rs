//! Q5: after each change of one cell, has the board looked like this before?
//!
//! A set holds the Zobrist hashes seen; each follows from the last in O(1).

use cp_kit::io::{Reader, Writer};
use cp_kit::zobrist::{Board, Keys, Seen};

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let n = input.within("N", 1..=1000);
    let k = input.within("K", 1..=8);
    let q = input.within("Q", 1..=200_000);

    let mut board = Board::new(Keys::new(), n, n);
    let mut seen = Seen::with_capacity(board.hash(), q); // starts with the empty board
    for _ in 0..q {
        let (x, y) = (input.within("x", 1..=n), input.within("y", 1..=n));
        board.set(x - 1, y - 1, input.within("t", 0..=k));
        let is_repeat = !seen.insert(board.hash());
        out.yes_no(is_repeat);
    }
}
