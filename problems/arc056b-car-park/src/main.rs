//! ARC 056 B, Car Park: driver i parks on space i if empty spaces lead there from S. Who parks?
//!
//! A space that its driver could not reach stays out of reach, so it may as well be taken. Then
//! driver i can use exactly the spaces from i up: add the spaces in reverse, merging as they come.

use cp_kit::union_find::UnionFind;
use itertools::Itertools;
use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, entrance: Usize1, mut lanes: [(Usize1, Usize1); m] }
    lanes.sort_unstable_by_key(|&(u, v)| u.min(v));

    let mut spaces = UnionFind::new(n);
    let mut parked = Vec::new();
    for driver in (0..n).rev() {
        while let Some((u, v)) = lanes.pop_if(|&mut (u, v)| u.min(v) == driver) {
            spaces.merge(u, v);
        }
        if spaces.same(driver, entrance) {
            parked.push(driver + 1);
        }
    }
    println!("{}", parked.iter().rev().join("\n"));
}
