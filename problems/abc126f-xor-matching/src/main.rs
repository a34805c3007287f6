//! ABC 126 F, XOR Matching: list each of 0..2^M twice, so that from any value to its twin the
//! XOR is K.
//!
//! Mirror the other values around one K: between their twins all cancels but K. The second K
//! goes last, and sees each other value once, so those must XOR to K. That holds for M ≥ 2.
//! For K = 0, twins can simply stand side by side.

use cp_kit::xor::range_xor;
use itertools::{Itertools, chain};
use proconio::input;

fn main() {
    input! { m: u32, k: u64 }
    let values = 0..1 << m;
    if k == 0 {
        println!("{}", values.flat_map(|value| [value, value]).join(" "));
    } else if values.contains(&k) && range_xor(values.clone()) == 0 {
        let others = values.filter(|&value| value != k);
        println!("{}", chain!(others.clone(), [k], others.rev(), [k]).join(" "));
    } else {
        println!("-1");
    }
}
