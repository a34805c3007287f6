//! Wrong: a key is toggled at every occurrence, so a value that occurs twice drops out.

use cp_kit::zobrist::{Keys, PrefixModularHash};
use proconio::input;

fn main() {
    input! { n: usize, sequences: [[u32; n]; 2], queries: [(usize, usize)] }
    let [a, b] = [0, 1].map(|i| PrefixModularHash::new(Keys::new(), &sequences[i], 2));
    for (x, y) in queries {
        println!("{}", if a.range(0..x) == b.range(0..y) { "Yes" } else { "No" });
    }
}
