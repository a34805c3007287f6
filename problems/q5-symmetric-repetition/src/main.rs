//! Q5 up to symmetry: has the board, turned or mirrored, looked like this before?
//!
//! Follow the hashes of all 8 images of the board; the least of them stands for them all.

use cp_kit::io::{Reader, Writer};
use cp_kit::zobrist::{Keys, Seen, SymmetricBoard};

fn main() {
    let mut input = Reader::stdin();
    let n = input.within("N", 1..=1000);
    let k = input.within("K", 1..=8);
    let q = input.within("Q", 1..=200_000);

    let mut board = SymmetricBoard::new(Keys::new(), n, n);
    let mut seen = Seen::with_capacity(board.hash(), q);
    let hashes = (0..q).map(|_| {
        let (x, y) = (input.within("x", 1..=n), input.within("y", 1..=n));
        board.set(x - 1, y - 1, input.within("t", 0..=k));
        board.hash()
    });
    let mut out = Writer::stdout();
    for new in seen.insert_all(hashes) {
        out.line(if new { "No" } else { "Yes" });
    }
}
