//! Wrong: the old piece is read after the write, so its key never leaves the hash.

use cp_kit::zobrist::{Keys, Seen, Zobrist};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, _k: u8, operations: [(Usize1, Usize1, u8)] }
    let (keys, mut cells, mut hash) = (Keys::new(), vec![0; n * n], Zobrist::EMPTY);
    let mut seen = Seen::new(hash);
    for (x, y, t) in operations {
        let cell = x * n + y;
        cells[cell] = t;
        let old = cells[cell];
        hash.toggle(keys.piece(cell, old) ^ keys.piece(cell, t));
        println!("{}", if seen.insert(hash) { "No" } else { "Yes" });
    }
}
