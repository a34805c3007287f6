//! A multiset ordered by XOR with any value.

use super::trie_node::{Node, side};
use crate::sequence::{Direct, Sequence};

/// A multiset of `u64` that finds the smallest, greatest or k-th XOR of a member with a value.
///
/// A binary trie that branches only where members differ, and keeps up to 31 distinct members in
/// one leaf. An operation descends at most 64 levels (about log2(n / 32) for random members) and
/// scans one leaf. Memory follows the number of distinct members, whatever their width.
///
/// # Panics
/// With 2^32 distinct members or more.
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
#[derive(Clone, Debug, Default)]
pub struct XorTrie {
    root: Node,
}

impl XorTrie {
    /// The empty multiset.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// The multiset of `values`. Unlike `collect`, it also takes a reference to a collection.
    #[allow(clippy::should_implement_trait)]
    pub fn from_iter<M>(values: impl Sequence<u64, Direct<M>>) -> Self {
        values.into_values().collect()
    }

    /// The number of members, copies included.
    #[inline]
    pub fn len(&self) -> usize {
        self.root.len()
    }

    /// The number of distinct members.
    #[inline]
    pub fn distinct(&self) -> usize {
        self.root.distinct()
    }

    /// Whether there are no members.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.distinct() == 0
    }

    /// Adds a copy of `value`, and returns whether it is the first.
    #[inline]
    pub fn insert(&mut self, value: u64) -> bool {
        self.root.insert(value, 1)
    }

    /// Removes one copy of `value`, and returns whether there was one.
    #[inline]
    pub fn remove(&mut self, value: u64) -> bool {
        self.root.remove(value).is_some()
    }

    /// The number of copies of `value`.
    #[inline]
    pub fn count(&self, value: u64) -> usize {
        self.root.count(value)
    }

    /// Whether `value` is a member.
    #[inline]
    pub fn contains(&self, value: u64) -> bool {
        self.count(value) > 0
    }

    /// Replaces every member by `member ^ value`. O(1).
    #[inline]
    pub fn xor_all(&mut self, value: u64) {
        self.root.xor_all(value);
    }

    /// Takes in all members of `other`.
    ///
    /// One merge can take O(n). But for members of w bits, all merges together visit O(w) nodes
    /// for each call of `insert`, `merge` or [`split_off`](Self::split_off) and each cloned member.
    #[inline]
    pub fn merge(&mut self, other: Self) {
        self.root.merge(other.root);
    }

    /// Removes the members that are at least `bound`, and returns them.
    ///
    /// ```
    /// let mut trie = cp_kit::xor::XorTrie::from_iter([1, 4, 4, 7]);
    /// let mut high = trie.split_off(4);
    /// high.xor_all(4);
    /// trie.merge(high);
    /// assert_eq!((trie.members(), trie.distinct()), (vec![0, 0, 1, 3], 3));
    /// assert_eq!((trie.mex_xor(0), trie.mex_xor(2)), (2, 0));
    /// ```
    #[inline]
    pub fn split_off(&mut self, bound: u64) -> Self {
        let [low, high] = std::mem::take(&mut self.root).split(bound);
        self.root = low;
        Self { root: high }
    }

    /// The smallest `member ^ value`; `None` if there are no members.
    #[inline]
    pub fn min_xor(&self, value: u64) -> Option<u64> {
        self.root.nearest(value).map(|(xor, _)| xor).min()
    }

    /// The greatest `member ^ value`; `None` if there are no members.
    #[inline]
    pub fn max_xor(&self, value: u64) -> Option<u64> {
        self.min_xor(!value).map(|least| !least)
    }

    /// The `k`-th smallest `member ^ value`, from 0 and with copies; `None` if k ≥ `len`.
    #[inline]
    pub fn kth_xor(&self, mut value: u64, mut k: usize) -> Option<u64> {
        let mut node = &self.root;
        while let Node::Branch { offset, bit, children, .. } = node {
            value ^= offset;
            node = &children[side(value, *bit)];
            if let Some(later) = k.checked_sub(node.len()) {
                (k, node) = (later, &children[side(!value, *bit)]);
            }
        }
        let mut xors: Vec<_> = node.xors(value).collect();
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
    pub fn count_below(&self, mut value: u64, bound: u64) -> usize {
        let (mut node, mut count) = (&self.root, 0);
        while let Node::Branch { offset, bit, len, children, .. } = node {
            value ^= offset;
            if (value ^ bound) >> bit > 1 {
                return count + if value < bound { *len } else { 0 };
            }
            if side(bound, *bit) == 1 {
                count += children[side(value, *bit)].len();
            }
            node = &children[side(value ^ bound, *bit)];
        }
        let below = node.xors(value).filter(|&(xor, _)| xor < bound);
        count + below.map(|(_, copies)| copies).sum::<usize>()
    }

    /// The smallest number that is no `member ^ value`.
    #[inline]
    pub fn mex_xor(&self, mut value: u64) -> u64 {
        let (mut node, mut mex) = (&self.root, 0);
        while let Node::Branch { offset, bit, children, .. } = node {
            value ^= offset;
            if value >> bit > 1 {
                return mex;
            }
            if children[side(value, *bit)].distinct() as u64 == 1 << bit {
                (mex, value) = (mex + (1 << bit), value ^ (1 << bit));
            }
            node = &children[side(value, *bit)];
        }
        // A leaf has too few keys to reach 63.
        let seen = node.xors(value).fold(0u64, |seen, (xor, _)| seen | (1 << xor.min(63)));
        mex + u64::from(seen.trailing_ones())
    }

    /// All members, ascending and with copies. O(n log n).
    #[inline]
    pub fn members(&self) -> Vec<u64> {
        let (mut members, mut pending) = (Vec::new(), vec![(&self.root, 0)]);
        while let Some((node, above)) = pending.pop() {
            if let Node::Branch { offset, children, .. } = node {
                pending.extend(children.iter().map(|child| (child, above ^ offset)));
            } else {
                node.xors(above).for_each(|(x, copies)| members.resize(members.len() + copies, x));
            }
        }
        members.sort_unstable();
        members
    }
}

impl std::iter::FromIterator<u64> for XorTrie {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        // In this order, each way down is nearly the one before, and is still in the cache.
        let mut values: Vec<u64> = values.into_iter().collect();
        values.sort_unstable();
        let mut trie = Self::new();
        for value in values {
            trie.insert(value);
        }
        trie
    }
}
