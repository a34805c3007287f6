//! Tries every member.

use cp_kit::io::Reader;
use std::collections::HashSet;

fn main() {
    let mut input = Reader::stdin();
    let mut set = HashSet::new();
    for _ in 0..input.read::<usize>() {
        match input.read::<(u8, u32)>() {
            (0, x) => _ = set.insert(x),
            (1, x) => _ = set.remove(&x),
            (_, x) => println!("{}", set.iter().map(|member| member ^ x).min().unwrap()),
        }
    }
}
