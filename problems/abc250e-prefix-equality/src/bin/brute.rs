//! Looks for each value of one prefix in the other.

use proconio::input;

fn main() {
    input! { n: usize, a: [u32; n], b: [u32; n], queries: [(usize, usize)] }
    let covers = |a: &[u32], b: &[u32]| b.iter().all(|value| a.contains(value));
    for (x, y) in queries {
        let same = covers(&a[..x], &b[..y]) && covers(&b[..y], &a[..x]);
        println!("{}", if same { "Yes" } else { "No" });
    }
}
