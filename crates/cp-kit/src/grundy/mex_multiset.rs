//! The mex under insertions and removals.

use std::collections::HashMap;

/// A multiset of any `usize` values that knows its mex.
///
/// Each operation takes O(log n) expected amortised time, with 64 as the logarithm's base, and
/// memory is O(n), n being the most values held at once.
///
/// ```
/// let mut values: cp_kit::grundy::MexMultiset = [0, 1, 1, 3, 1 << 30].into_iter().collect();
/// assert_eq!(values.mex(), 2);
/// values.insert(2);
/// values.remove(1); // one copy stays
/// assert_eq!(values.mex(), 4);
/// ```
///
/// Used by `problems/abc330e-mex-and-update`.
#[derive(Clone, Debug)]
pub struct MexMultiset {
    len: usize,
    /// Counts by value. There are more of them than `len`, so the mex is one of their indices.
    small: Vec<usize>,
    /// Counts of the values past `small`.
    large: HashMap<usize, usize>,
    /// A bit of level 0 is set if its value is present, and a bit of a later level if its word in
    /// the level before is all ones. The last level is one word.
    full: Vec<Vec<u64>>,
}

impl MexMultiset {
    /// An empty multiset.
    #[inline]
    pub fn new() -> Self {
        Self { len: 0, small: vec![0; 64], large: HashMap::new(), full: vec![vec![0]] }
    }

    /// The smallest value that is absent.
    #[inline]
    pub fn mex(&self) -> usize {
        self.full.iter().rev().fold(0, |at, level| at * 64 + level[at].trailing_ones() as usize)
    }

    /// Adds a copy of `value`, and tells whether it is the only one.
    #[inline]
    pub fn insert(&mut self, value: usize) -> bool {
        self.len += 1;
        if self.len == self.small.len() {
            self.grow();
        }
        let count = match self.small.get_mut(value) {
            Some(count) => count,
            None => self.large.entry(value).or_insert(0),
        };
        *count += 1;
        let first = *count == 1;
        self.refresh(value);
        first
    }

    /// Removes a copy of `value`, and tells whether there was one.
    #[inline]
    pub fn remove(&mut self, value: usize) -> bool {
        match (self.count(value), self.small.get_mut(value)) {
            (0, _) => return false,
            (_, Some(count)) => *count -= 1,
            (1, None) => _ = self.large.remove(&value),
            (count, None) => _ = self.large.insert(value, count - 1),
        }
        self.len -= 1;
        self.refresh(value);
        true
    }

    /// The number of copies of `value`.
    #[inline]
    pub fn count(&self, value: usize) -> usize {
        self.small.get(value).or_else(|| self.large.get(&value)).copied().unwrap_or(0)
    }

    /// Whether there is a copy of `value`.
    #[inline]
    pub fn contains(&self, value: usize) -> bool {
        self.count(value) > 0
    }

    /// The number of values, copies included.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no value.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Updates the bits above `value` to match its count.
    #[inline]
    fn refresh(&mut self, value: usize) {
        let Some(&count) = self.small.get(value) else { return };
        let (mut at, mut set) = (value, count > 0);
        for level in &mut self.full {
            let word = &mut level[at / 64];
            *word = (*word & !(1 << (at % 64))) | (u64::from(set) << (at % 64));
            (at, set) = (at / 64, *word == u64::MAX);
        }
    }

    #[inline]
    fn grow(&mut self) {
        let bound = 2 * self.small.len();
        self.small.resize(bound, 0);
        let small = &mut self.small;
        self.large
            .retain(|&value, &mut count| small.get_mut(value).map(|slot| *slot = count).is_none());
        self.full.clear();
        let mut bits = bound;
        while bits > 1 {
            bits = bits.div_ceil(64);
            self.full.push(vec![0; bits]);
        }
        (0..bound).for_each(|value| self.refresh(value));
    }
}

impl Default for MexMultiset {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl std::iter::FromIterator<usize> for MexMultiset {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        let mut multiset = Self::new();
        for value in values {
            multiset.insert(value);
        }
        multiset
    }
}
