//! Q5: after each change of one cell, has the board looked like this before?
//!
//! A set holds the Zobrist hashes seen; each follows from the last in O(1).

use cp_kit::io::{Reader, Writer};
use cp_kit::zobrist::{Board, Keys, Seen, Zobrist};

fn main() {
    let mut input = Reader::stdin();
    let n = input.within("N", 1..=1000);
    let k = input.within("K", 1..=8);
    let q = input.within("Q", 1..=200_000);

    let moves = (0..q).map(|_| {
        let (x, y) = (input.within("x", 1..=n), input.within("y", 1..=n));
        (x - 1, y - 1, input.within("t", 0..=k))
    });
    let hashes = Board::new(Keys::new(), n, n).set_all(moves);
    // The game starts with the empty board.
    let answers = Seen::with_capacity(Zobrist::EMPTY, q).insert_all(hashes);
    let mut out = Writer::stdout();
    answers.into_iter().for_each(|new| out.yes_no(!new));
}
