//! Searches the game as it is stated.

use cp_kit::grundy::Grundy;
use proconio::{input, marker::Bytes};

fn main() {
    input! { s: Bytes }
    let mut game = Grundy::new(|s: &Vec<u8>| {
        let deletable = (1..s.len() - 1).filter(|&i| s[i - 1] != s[i + 1]);
        deletable.map(|i| [&s[..i], &s[i + 1..]].concat()).collect::<Vec<_>>()
    });
    println!("{}", if game.wins(&s) { "First" } else { "Second" });
}
