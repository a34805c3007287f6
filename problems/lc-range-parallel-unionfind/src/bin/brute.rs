//! Keeps a table of which pairs are connected, and closes it after each query.

use itertools::{Itertools, iproduct};
use proconio::input;

fn main() {
    input! { n: usize, q: usize, x: [u128; n], queries: [(usize, usize, usize); q] }
    let mut connected = vec![vec![false; n]; n];
    for (k, a, b) in queries {
        for i in 0..k {
            connected[a + i][b + i] = true;
            connected[b + i][a + i] = true;
        }
        for (via, i, j) in iproduct!(0..n, 0..n, 0..n) {
            connected[i][j] |= connected[i][via] && connected[via][j];
        }
        let pairs = (0..n).tuple_combinations().filter(|&(i, j): &(_, usize)| connected[i][j]);
        println!("{}", pairs.map(|(i, j)| x[i] * x[j]).sum::<u128>() % 998_244_353);
    }
}
