//! ABC 367 F, Rearrange Query: is a range of A a rearrangement of a range of B?
//!
//! Hash a multiset as the sum of its values' keys; a range is a difference of two prefixes.

use cp_kit::zobrist::{Keys, PrefixMultisetHash};
use proconio::{fastout, input, marker::Usize1};

#[fastout]
fn main() {
    input! {
        n: usize, q: usize,
        a: [u32; n], b: [u32; n],
        queries: [(Usize1, usize, Usize1, usize); q],
    }
    let a = PrefixMultisetHash::new(Keys::new(), a);
    let b = PrefixMultisetHash::new(Keys::new(), b);
    for (a_start, a_end, b_start, b_end) in queries {
        let same = a.range(a_start..a_end) == b.range(b_start..b_end);
        println!("{}", if same { "Yes" } else { "No" });
    }
}
