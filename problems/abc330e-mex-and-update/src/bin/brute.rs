//! Looks for 0, 1, 2 and so on in the array after each query.

use proconio::input;

fn main() {
    input! { n: usize, q: usize, mut a: [u32; n], queries: [(usize, u32); q] }
    for (i, x) in queries {
        a[i - 1] = x;
        println!("{}", (0..).find(|value| !a.contains(value)).unwrap());
    }
}
