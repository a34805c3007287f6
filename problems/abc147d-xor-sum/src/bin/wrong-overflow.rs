//! Wrong: a bit's pairs times its worth can pass 2^64 before the remainder is taken.

use proconio::input;

const MODULUS: u64 = 1_000_000_007;

fn main() {
    input! { n: u64, a: [u64; n] }
    let shares = (0..60).map(|bit| {
        let ones: u64 = a.iter().map(|x| (x >> bit) & 1).sum();
        ((ones * (n - ones)) << bit) % MODULUS
    });
    println!("{}", shares.sum::<u64>() % MODULUS);
}
