//! Tries every order of the hats.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, hats: [u32; n] }
    let fits = |circle: Vec<&u32>| {
        (0..n).all(|i| *circle[i] == circle[(i + n - 1) % n] ^ circle[(i + 1) % n])
    };
    println!("{}", if hats.iter().permutations(n).any(fits) { "Yes" } else { "No" });
}
