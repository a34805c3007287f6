//! Wrong: both walks count the cell where they meet, so it cancels.

use cp_kit::mitm::{count_equal_pairs, enumerate_half};
use proconio::input;

fn main() {
    input! { n: usize, a: [[u32; n]; n] }
    let walks = |corner: usize, step: isize| {
        enumerate_half((corner, corner, a[corner][corner]), 1..n, |&(i, j, xor), _| {
            let cells = [(i.wrapping_add_signed(step), j), (i, j.wrapping_add_signed(step))];
            cells.map(|(i, j)| (i, j, xor ^ a[i][j]))
        })
    };
    println!("{}", count_equal_pairs(walks(0, 1), walks(n - 1, -1)));
}
