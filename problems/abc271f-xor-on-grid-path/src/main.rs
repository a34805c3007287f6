//! ABC 271 F, XOR on Grid Path: count the down/right paths across an N x N grid that XOR to 0.
//!
//! Every path crosses the anti-diagonal once. Walk to it from both corners, 2^(N-1) ways each, and
//! pair the walks that end in the same row with the same XOR.

use cp_kit::mitm::{count_equal_pairs, enumerate_half};
use proconio::input;

fn main() {
    input! { n: usize, a: [[u32; n]; n] }

    // A state is (row, XOR), on the diagonal where row + column = d. Walks from the start count
    // the cells they leave, and walks from the end those they enter, so the meeting cell counts once.
    let from_start = enumerate_half((0, 0), 0..n - 1, |&(row, xor), &d| {
        [row, row + 1].map(|next| (next, xor ^ a[row][d - row]))
    });
    let end = (n - 1, a[n - 1][n - 1]);
    let from_end = enumerate_half(end, (n - 1..2 * n - 2).rev(), |&(row, xor), &d| {
        [row, row - 1].map(|next| (next, xor ^ a[next][d - next]))
    });
    println!("{}", count_equal_pairs(from_start, from_end));
}
