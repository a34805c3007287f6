//! Follows the statement literally, however slowly.

use proconio::input;

fn main() {
    input! {
        n: usize,
        a: [i64; n],
    }
    todo!("answer by brute force for {a:?}");
}
