//! Library Checker, Set Xor-Min: insert, remove, and find the least XOR of a member with x.
//!
//! A binary trie follows the bits of x for as long as a member does. The kit's trie counts
//! copies, so a value goes in only if it is absent.

use cp_kit::io::{Reader, Writer};
use cp_kit::xor::XorTrie;

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let mut set = XorTrie::new();
    for _ in 0..input.read::<usize>() {
        match input.read::<(u8, u64)>() {
            (0, x) => _ = set.contains(x) || set.insert(x),
            (1, x) => _ = set.remove(x),
            (_, x) => out.line(set.min_xor(x).expect("the set is not empty")),
        }
    }
}
