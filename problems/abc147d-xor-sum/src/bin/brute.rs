//! Adds up every pair.

use proconio::input;

fn main() {
    input! { n: usize, a: [u64; n] }
    let mut sum = 0;
    for j in 0..n {
        for i in 0..j {
            sum = (sum + (a[i] ^ a[j])) % 1_000_000_007;
        }
    }
    println!("{sum}");
}
