//! Searches the game as it is stated, with a point for each round.

use cp_kit::game::{Minimax, Player};
use proconio::input;

fn main() {
    input! { n: usize, pairs: [[u64; 2]; n] }
    let lower = |pairs: &Vec<Vec<u64>>, player| {
        let (array, points) = if player == Player::Max { (0, 1) } else { (1, 0) };
        if player == Player::Max && pairs.iter().all(|pair| pair[0] == pair[1]) {
            return Vec::new();
        }
        let lowered = |i: usize| {
            let mut next = pairs.clone();
            next[i][array] = next[i][array].checked_sub(1)?;
            Some((next, points))
        };
        (0..n).filter_map(lowered).collect()
    };
    println!("{}", Minimax::new(lower, |_, _| 0).score(&pairs, Player::Max));
}
