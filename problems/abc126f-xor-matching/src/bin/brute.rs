//! Tries every sequence, and backs up as soon as a pair of twins is wrong.

use itertools::Itertools;
use proconio::input;

fn extend(sequence: &mut Vec<usize>, values: usize, k: usize) -> bool {
    for value in 0..values {
        let allowed = match sequence.iter().positions(|&x| x == value).collect_vec()[..] {
            [] => true,
            [first] => sequence[first..].iter().fold(value, |sum, x| sum ^ x) == k,
            _ => false,
        };
        if allowed {
            sequence.push(value);
            if extend(sequence, values, k) {
                return true;
            }
            sequence.pop();
        }
    }
    sequence.len() == 2 * values
}

fn main() {
    input! { m: u32, k: usize }
    let mut sequence = Vec::new();
    let found = extend(&mut sequence, 1 << m, k);
    println!("{}", if found { sequence.iter().join(" ") } else { "-1".into() });
}
