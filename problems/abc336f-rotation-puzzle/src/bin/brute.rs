//! Makes every move from the given grid, twenty times over.

use proconio::input;
use std::collections::HashSet;

fn main() {
    input! { h: usize, w: usize, grid: [[u8; w]; h] }
    let mut seen = HashSet::from([grid.clone()]);
    let mut grids = vec![grid];
    for moves in 0..=20 {
        if grids.iter().any(|grid| grid.concat().is_sorted()) {
            return println!("{moves}");
        }
        for grid in std::mem::take(&mut grids) {
            for (x, y) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let mut next = grid.clone();
                for i in 0..h - 1 {
                    for j in 0..w - 1 {
                        next[i + x][j + y] = grid[h - 2 - i + x][w - 2 - j + y];
                    }
                }
                if seen.insert(next.clone()) {
                    grids.push(next);
                }
            }
        }
    }
    println!("-1");
}
