//! ABC 048 D, An Ordinary Game: a move deletes an inner letter whose neighbours differ, and
//! whoever cannot move loses. Who wins?
//!
//! Play ends on two letters in alternation, whose length is odd exactly when the end letters are
//! equal. Those never change, so the parity of the number of moves is fixed from the start.

use proconio::{input, marker::Bytes};

fn main() {
    input! { s: Bytes }
    let last_length_is_odd = s.first() == s.last();
    println!("{}", if (s.len() % 2 == 1) != last_length_is_odd { "First" } else { "Second" });
}
