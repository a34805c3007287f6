//! Wrong: the four rotations are followed, and the reflections forgotten.

use cp_kit::zobrist::{Board, Keys};
use proconio::{input, marker::Usize1};
use std::collections::HashSet;

fn main() {
    input! { n: usize, _k: u8, operations: [(Usize1, Usize1, u8)] }
    let mut images = vec![Board::new(Keys::new(), n, n); 4];
    let mut seen = HashSet::from([Some(images[0].hash())]);
    for (mut x, mut y, t) in operations {
        for image in &mut images {
            image.set(x, y, t);
            (x, y) = (y, n - 1 - x);
        }
        let new = seen.insert(images.iter().map(Board::hash).min());
        println!("{}", if new { "No" } else { "Yes" });
    }
}
