//! Tries sequences in lexicographic order, over the values that the bits of B can form.

use itertools::Itertools;
use proconio::input;

fn extend(a: &mut Vec<u32>, b: &[u32], values: &[u32]) -> bool {
    if a.len() == b.len() {
        return a[a.len() - 1] ^ a[0] == b[b.len() - 1];
    }
    for &value in values {
        if a.last().is_none_or(|last| last ^ value == b[a.len() - 1]) {
            a.push(value);
            if extend(a, b, values) {
                return true;
            }
            a.pop();
        }
    }
    false
}

fn main() {
    input! { len: usize, b: [u32; len] }
    let bits = (0..31).map(|bit| 1 << bit).filter(|bit| b.iter().any(|x| x & bit != 0));
    let values = bits.powerset().map(|bits| bits.iter().sum()).sorted().collect_vec();
    let mut a = Vec::new();
    println!("{}", if extend(&mut a, &b, &values) { a.iter().join("\n") } else { "-1".into() });
}
