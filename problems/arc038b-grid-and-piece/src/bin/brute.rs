//! Plays out every game.

use proconio::{input, marker::Chars};

fn wins(grid: &[Vec<char>], i: usize, j: usize) -> bool {
    [(i + 1, j), (i, j + 1), (i + 1, j + 1)]
        .into_iter()
        .any(|(i, j)| grid.get(i).and_then(|row| row.get(j)) == Some(&'.') && !wins(grid, i, j))
}

fn main() {
    input! { h: usize, _w: usize, grid: [Chars; h] }
    println!("{}", if wins(&grid, 0, 0) { "First" } else { "Second" });
}
