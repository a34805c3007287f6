//! The textbook Set Xor-Min: a binary trie of 30 levels in one array, with a count in each node.

use cp_kit::io::{Reader, Writer};

/// Node 0 stands for every missing child, and node 1 is the root.
#[derive(Clone, Copy, Default)]
struct Node {
    children: [u32; 2],
    count: i32,
}

fn contains(trie: &[Node], x: usize) -> bool {
    let mut node = 1;
    (0..30).rev().all(|bit| {
        node = trie[node].children[(x >> bit) & 1] as usize;
        trie[node].count > 0
    })
}

fn add(trie: &mut Vec<Node>, x: usize, change: i32) {
    let mut node = 1;
    for bit in (0..30).rev() {
        let side = (x >> bit) & 1;
        if trie[node].children[side] == 0 {
            trie[node].children[side] = trie.len() as u32;
            trie.push(Node::default());
        }
        node = trie[node].children[side] as usize;
        trie[node].count += change;
    }
}

fn min_xor(trie: &[Node], x: usize) -> usize {
    let (mut node, mut least) = (1, 0);
    for bit in (0..30).rev() {
        let mut side = (x >> bit) & 1;
        if trie[trie[node].children[side] as usize].count == 0 {
            side ^= 1;
            least |= 1 << bit;
        }
        node = trie[node].children[side] as usize;
    }
    least
}

fn main() {
    let (mut input, mut out) = (Reader::stdin(), Writer::stdout());
    let mut trie = vec![Node::default(); 2];
    for _ in 0..input.read::<usize>() {
        match input.read::<(u8, usize)>() {
            (0, x) if !contains(&trie, x) => add(&mut trie, x, 1),
            (1, x) if contains(&trie, x) => add(&mut trie, x, -1),
            (2, x) => out.line(min_xor(&trie, x)),
            _ => {}
        }
    }
}
