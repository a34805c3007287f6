//! Multiplies the range out and searches for the cube root. The product must fit a `u128`.

use proconio::input;

fn is_cube(x: u128) -> bool {
    let fits = |root: u128| root.checked_pow(3).is_some_and(|cube| cube <= x);
    let root = (0..43).rev().fold(0, |root, bit| root | u128::from(fits(root | 1 << bit)) << bit);
    root.pow(3) == x
}

fn main() {
    input! { n: usize, q: usize, a: [u128; n], queries: [(usize, usize); q] }
    for (l, r) in queries {
        let product = a[l - 1..r].iter().try_fold(1u128, |product, &x| product.checked_mul(x));
        println!("{}", if is_cube(product.expect("too large a product")) { "Yes" } else { "No" });
    }
}
