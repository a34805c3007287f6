//! Searches the game as it is stated.

use cp_kit::grundy::Grundy;
use proconio::input;

fn main() {
    input! { x: u64, y: u64 }
    let mut game = Grundy::new(|&(x, y): &(u64, u64)| {
        let from_x = (1..=x / 2).map(move |i| (x - 2 * i, y + i));
        from_x.chain((1..=y / 2).map(move |i| (x + i, y - 2 * i)))
    });
    println!("{}", if game.wins(&(x, y)) { "Alice" } else { "Brown" });
}
