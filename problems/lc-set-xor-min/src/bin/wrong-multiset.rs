//! Wrong: a value that is inserted twice and removed once stays in a trie that counts copies.

use cp_kit::io::Reader;
use cp_kit::xor::XorTrie;

fn main() {
    let mut input = Reader::stdin();
    let mut multiset = XorTrie::new();
    for _ in 0..input.read::<usize>() {
        let (kind, x): (u8, u64) = input.read();
        match kind {
            0 => _ = multiset.insert(x),
            1 => _ = multiset.remove(x),
            _ => println!("{}", multiset.min_xor(x).unwrap()),
        }
    }
}
