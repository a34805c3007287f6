//! A multiset ordered by XOR with any value.

use std::mem::take;

/// A multiset of `u64` that finds the smallest, greatest or k-th XOR of a member with a value.
///
/// A binary trie that branches only where members differ, and keeps up to 31 distinct members in
/// one leaf. An operation descends at most 64 levels (about log2(n / 32) for random members) and
/// scans one leaf. Memory follows the greatest number of distinct members so far, whatever their
/// width. No method panics.
///
/// ```
/// let mut trie = cp_kit::xor::XorTrie::from_iter([1, 4, 4, 7]);
/// assert_eq!((trie.min_xor(6), trie.max_xor(6)), (Some(7 ^ 6), Some(1 ^ 6)));
/// assert_eq!(trie.kth_xor(6, 2), Some(2)); // the XORs are 1, 2, 2, 7
/// assert_eq!(trie.count_below(6, 7), 3);
/// trie.xor_all(1); // 0, 5, 5, 6
/// assert!(trie.remove(5) && trie.contains(5));
/// ```
///
/// Used by `problems/lc-set-xor-min`.
#[derive(Clone, Debug)]
pub struct XorTrie {
    /// The root, then pairs of siblings. Side by side, they miss the cache less than boxes do.
    nodes: Vec<Node>,
    /// Where pairs were freed.
    free: Vec<usize>,
    /// A member is stored as its *key*, `member ^ flipped`.
    flipped: u64,
}

/// A leaf splits when it reaches this many keys. Scanning a few is faster than more levels.
const LEAF_KEYS: usize = 32;

/// Only the root may be empty.
#[derive(Clone, Debug)]
enum Node {
    /// Distinct keys, in no order.
    Leaf(Vec<Entry>),
    /// `len` keys that agree with `sample` above `bit`, divided by that bit between the nodes
    /// `children` and `children + 1`.
    Branch { sample: u64, bit: u8, len: usize, children: usize },
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    copies: usize,
}

impl XorTrie {
    /// The empty multiset.
    #[inline]
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], free: Vec::new(), flipped: 0 }
    }

    /// The number of members, copies included.
    #[inline]
    pub fn len(&self) -> usize {
        self.nodes[0].len()
    }

    /// Whether there are no members.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a copy of `value`, and returns whether it is the first.
    #[inline]
    pub fn insert(&mut self, value: u64) -> bool {
        let key = value ^ self.flipped;
        let mut at = 0;
        loop {
            match &mut self.nodes[at] {
                Node::Branch { sample, bit, .. } if (key ^ *sample) >> *bit > 1 => {
                    let bit = (key ^ *sample).ilog2() as u8;
                    let old = take(&mut self.nodes[at]);
                    self.branch(at, key, bit, Node::Leaf(vec![Entry { key, copies: 1 }]), old);
                    return true;
                }
                Node::Branch { bit, len, children, .. } => {
                    *len += 1;
                    at = *children + side(key, *bit);
                }
                Node::Leaf(entries) => {
                    if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
                        entry.copies += 1;
                        return false;
                    }
                    entries.push(Entry { key, copies: 1 });
                    if entries.len() == LEAF_KEYS {
                        self.split(at, key);
                    }
                    return true;
                }
            }
        }
    }

    /// Removes one copy of `value`, and returns whether there was one.
    #[inline]
    pub fn remove(&mut self, value: u64) -> bool {
        let key = value ^ self.flipped;
        let Some(place) = self.leaf(key).iter().position(|entry| entry.key == key) else {
            return false;
        };
        let (mut at, mut above) = (0, None);
        while let Node::Branch { bit, len, children, .. } = &mut self.nodes[at] {
            *len -= 1;
            above = Some((at, *children + side(!key, *bit)));
            at = *children + side(key, *bit);
        }
        let Node::Leaf(entries) = &mut self.nodes[at] else {
            unreachable!("the loop ends at a leaf")
        };
        entries[place].copies -= 1;
        if entries[place].copies == 0 {
            entries.swap_remove(place);
        }
        if let (true, Some((parent, sibling))) = (entries.is_empty(), above) {
            self.nodes[parent] = take(&mut self.nodes[sibling]);
            self.free.push(at.min(sibling));
        }
        true
    }

    /// The number of copies of `value`.
    #[inline]
    pub fn count(&self, value: u64) -> usize {
        let key = value ^ self.flipped;
        self.leaf(key).iter().find(|entry| entry.key == key).map_or(0, |entry| entry.copies)
    }

    /// Whether `value` is a member.
    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        self.count(value) > 0
    }

    /// Replaces every member by `member ^ value`. O(1).
    #[inline]
    pub fn xor_all(&mut self, value: u64) {
        self.flipped ^= value;
    }

    /// The smallest `member ^ value`; `None` if there are no members.
    #[inline]
    pub fn min_xor(&self, value: u64) -> Option<u64> {
        let key = value ^ self.flipped;
        self.leaf(key).iter().map(|entry| entry.key ^ key).min()
    }

    /// The greatest `member ^ value`; `None` if there are no members.
    #[inline]
    pub fn max_xor(&self, value: u64) -> Option<u64> {
        self.min_xor(!value).map(|least| !least)
    }

    /// The `k`-th smallest `member ^ value`, from 0 and with copies; `None` if k ≥ `len`.
    #[inline]
    pub fn kth_xor(&self, value: u64, mut k: usize) -> Option<u64> {
        let key = value ^ self.flipped;
        let mut node = &self.nodes[0];
        while let Node::Branch { bit, children, .. } = node {
            node = &self.nodes[children + side(key, *bit)];
            if let Some(later) = k.checked_sub(node.len()) {
                (k, node) = (later, &self.nodes[children + side(!key, *bit)]);
            }
        }
        let mut xors: Vec<_> =
            node.entries().iter().map(|entry| (entry.key ^ key, entry.copies)).collect();
        xors.sort_unstable();
        for (xor, copies) in xors {
            if k < copies {
                return Some(xor);
            }
            k -= copies;
        }
        None
    }

    /// The number of members, copies included, with `member ^ value < bound`.
    #[inline]
    pub fn count_below(&self, value: u64, bound: u64) -> usize {
        let key = value ^ self.flipped;
        let (mut node, mut count) = (&self.nodes[0], 0);
        while let Node::Branch { sample, bit, len, children } = node {
            if (sample ^ key ^ bound) >> bit > 1 {
                return count + if sample ^ key < bound { *len } else { 0 };
            }
            if side(bound, *bit) == 1 {
                count += self.nodes[children + side(key, *bit)].len();
            }
            node = &self.nodes[children + side(key ^ bound, *bit)];
        }
        let below = node.entries().iter().filter(|entry| entry.key ^ key < bound);
        count + below.map(|entry| entry.copies).sum::<usize>()
    }

    /// The leaf that holds the key whose XOR with `key` is smallest.
    #[inline]
    fn leaf(&self, key: u64) -> &[Entry] {
        let mut node = &self.nodes[0];
        while let Node::Branch { bit, children, .. } = node {
            node = &self.nodes[children + side(key, *bit)];
        }
        node.entries()
    }

    /// Splits the full leaf at `at`, which holds `key`, by the highest bit where its keys differ.
    #[inline]
    fn split(&mut self, at: usize, key: u64) {
        let entries = self.nodes[at].entries();
        let bit = entries.iter().fold(0, |bits, entry| bits | (entry.key ^ key)).ilog2() as u8;
        let (near, far) = entries.iter().partition(|entry| side(entry.key ^ key, bit) == 0);
        self.branch(at, key, bit, Node::Leaf(near), Node::Leaf(far));
    }

    /// Makes the node at `at` a branch on `bit`, with `near` on the side of `key`.
    #[inline]
    fn branch(&mut self, at: usize, key: u64, bit: u8, near: Node, far: Node) {
        let children = self.free.pop().unwrap_or_else(|| {
            self.nodes.extend([Node::default(), Node::default()]);
            self.nodes.len() - 2
        });
        self.nodes[at] = Node::Branch { sample: key, bit, len: near.len() + far.len(), children };
        self.nodes[children + side(key, bit)] = near;
        self.nodes[children + side(!key, bit)] = far;
    }
}

impl Default for XorTrie {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl std::iter::FromIterator<u64> for XorTrie {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut trie = Self::new();
        for value in values {
            trie.insert(value);
        }
        trie
    }
}

impl Node {
    #[inline]
    fn len(&self) -> usize {
        match self {
            Self::Leaf(entries) => entries.iter().map(|entry| entry.copies).sum(),
            Self::Branch { len, .. } => *len,
        }
    }

    #[inline]
    fn entries(&self) -> &[Entry] {
        match self {
            Self::Leaf(entries) => entries,
            Self::Branch { .. } => unreachable!("only a leaf has entries"),
        }
    }
}

impl Default for Node {
    #[inline]
    fn default() -> Self {
        Self::Leaf(Vec::new())
    }
}

#[inline]
fn side(key: u64, bit: u8) -> usize {
    ((key >> bit) & 1) as usize
}
