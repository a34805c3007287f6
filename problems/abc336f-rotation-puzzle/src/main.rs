//! ABC 336 F, Rotation Puzzle: sort a grid in at most 20 half turns of an (H-1) x (W-1) rectangle.
//!
//! A turn undoes itself, so each grid has three new neighbours. 3^20 grids are too many, but a
//! search from both ends meets after about 3^10 on each side.

use cp_kit::mitm::bidirectional_bfs;
use proconio::input;

fn main() {
    input! { h: usize, w: usize, grid: [u8; h * w] }

    // A half turn sends a cell to its mirror image: their indices add up to those of two
    // opposite corners.
    let turned = |grid: &[u8], corner: usize| {
        let mut next = grid.to_vec();
        let opposite = corner + (h - 2) * w + w - 2;
        for cell in (0..h - 1).flat_map(|i| (0..w - 1).map(move |j| corner + i * w + j)) {
            next[cell] = grid[corner + opposite - cell];
        }
        next
    };
    let sorted = (1..=(h * w) as u8).collect();
    let moves = |grid: &Vec<u8>| [0, 1, w, w + 1].map(|corner| turned(grid, corner));
    match bidirectional_bfs(grid, sorted, 20, moves) {
        Some(path) => println!("{}", path.len() - 1),
        None => println!("-1"),
    }
}
