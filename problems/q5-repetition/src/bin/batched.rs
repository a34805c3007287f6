//! The same answer from the batch calls, which wait for many memory loads at once.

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
    let mut out = Writer::stdout();
    for is_new in Seen::with_capacity(Zobrist::EMPTY, q).insert_all(hashes) {
        out.yes_no(!is_new);
    }
}
