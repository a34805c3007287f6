//! Union-find over any hashable keys.

use super::plain::UnionFind;
use std::borrow::Borrow;
use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;

/// A [`UnionFind`] whose elements are keys, such as names, points or huge numbers.
///
/// `insert` and `merge` add the keys that they are given. Questions add none, and treat an
/// unknown key as alone in its set. Each call takes expected amortised O(α(n)) whatever the
/// keys, since the hash table is seeded at run time; no result depends on the seed.
///
/// # Panics
/// If there are more than [`UnionFind::MAX_LEN`] keys.
///
/// ```
/// let mut friends = cp_kit::union_find::KeyedUnionFind::new();
/// friends.merge("ann", "bob");
/// friends.insert("cy");
/// assert!(friends.same("bob", "ann") && !friends.same("ann", "dee"));
/// assert_eq!(friends.groups(), [vec!["ann", "bob"], vec!["cy"]]);
/// ```
#[derive(Clone, Debug)]
pub struct KeyedUnionFind<K> {
    sets: UnionFind,
    /// In the order they came; a key's place is its element in `sets`.
    keys: Vec<K>,
    places: HashMap<K, u32>,
}

impl<K> Default for KeyedUnionFind<K> {
    fn default() -> Self {
        Self { sets: UnionFind::new(0), keys: Vec::new(), places: HashMap::default() }
    }
}

impl<K: Clone + Eq + Hash> KeyedUnionFind<K> {
    /// Starts with no keys.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `key` in a set of its own. Returns false if it was there already.
    pub fn insert(&mut self, key: K) -> bool {
        let next = self.len();
        self.admit(key) == next
    }

    /// Joins the sets of `a` and `b`. Returns false if they were one set already.
    pub fn merge(&mut self, a: K, b: K) -> bool {
        let (a, b) = (self.admit(a), self.admit(b));
        self.sets.merge(a, b)
    }

    /// Whether `key` has been added.
    pub fn contains<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.places.contains_key(key)
    }

    /// Whether `a` and `b` are equal or in one set.
    pub fn same<Q: Eq + Hash + ?Sized>(&mut self, a: &Q, b: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        match (self.places.get(a), self.places.get(b)) {
            (Some(&a), Some(&b)) => self.sets.same(a as usize, b as usize),
            _ => a == b,
        }
    }

    /// The key that stands for `key`'s set until that set is next merged; `None` if unknown.
    pub fn leader<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> Option<&K>
    where
        K: Borrow<Q>,
    {
        Some(&self.keys[self.sets.leader(*self.places.get(key)? as usize)])
    }

    /// The number of keys in `key`'s set, which is 1 for an unknown key.
    pub fn size<Q: Eq + Hash + ?Sized>(&mut self, key: &Q) -> usize
    where
        K: Borrow<Q>,
    {
        let sets = &mut self.sets;
        self.places.get(key).map_or(1, |&a| sets.size(a as usize))
    }

    /// The number of sets among the keys that have been added, in O(1).
    pub fn count(&self) -> usize {
        self.sets.count()
    }

    /// The number of keys that have been added.
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// Whether no key has been added.
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// The sets, each in the order its keys were added, and ordered by their first keys. O(n).
    pub fn groups(&mut self) -> Vec<Vec<K>> {
        let keys = &self.keys;
        let keys_of = |group: Vec<usize>| group.iter().map(|&a| keys[a].clone()).collect();
        self.sets.groups().into_iter().map(keys_of).collect()
    }

    /// The place of `key`, which is added if new.
    fn admit(&mut self, key: K) -> usize {
        match self.places.entry(key) {
            Entry::Occupied(entry) => *entry.get() as usize,
            Entry::Vacant(entry) => {
                self.keys.push(entry.key().clone());
                *entry.insert(self.sets.push() as u32) as usize
            }
        }
    }
}
