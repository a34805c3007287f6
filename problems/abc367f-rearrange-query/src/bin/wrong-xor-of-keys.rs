//! Wrong: XOR sees only whether each count is odd, even when the lengths are compared too.

use cp_kit::zobrist::{Keys, PrefixModularHash};
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, q: usize, sequences: [[u32; n]; 2], queries: [[(Usize1, usize); 2]; q] }
    let parities = [0, 1].map(|i| PrefixModularHash::new(Keys::new(), &sequences[i], 2));
    for ranges in queries {
        let hash = |i: usize, (start, end)| (end - start, parities[i].range(start..end));
        println!("{}", if hash(0, ranges[0]) == hash(1, ranges[1]) { "Yes" } else { "No" });
    }
}
