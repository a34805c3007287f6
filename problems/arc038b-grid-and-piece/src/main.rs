//! ARC 038 B, Grid and Piece: a move takes the piece down, right or both, onto a free cell, and
//! whoever cannot move loses. Who wins from the top-left cell?
//!
//! The piece never returns, so this is an acyclic game on the cells.

use cp_kit::grundy::Grundy;
use proconio::{input, marker::Bytes};

fn main() {
    input! { h: usize, w: usize, grid: [Bytes; h] }
    let free = |&(i, j): &(usize, usize)| i < h && j < w && grid[i][j] == b'.';
    let mut game =
        Grundy::new(|&(i, j)| [(i + 1, j), (i, j + 1), (i + 1, j + 1)].into_iter().filter(free));
    println!("{}", if game.wins(&(0, 0)) { "First" } else { "Second" });
}
