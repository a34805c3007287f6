//! The set of states that have occurred.

use super::hash::Zobrist;

/// A set of hashes that holds the starting state from the first, so it cannot be forgotten.
///
/// An open-addressing table: O(1) expected time an operation, amortised when it grows, and 10 to
/// 20 bytes a 64-bit hash.
///
/// ```
/// use cp_kit::zobrist::{Keys, Seen};
///
/// let [start, a, b] = [0, 1, 2].map(|state| Keys::new().of(state));
/// let mut seen = Seen::new(start);
/// assert!(seen.insert(a) && !seen.insert(start));
/// assert_eq!(seen.insert_all([b, a, b]), [true, false, false]);
/// ```
///
/// Used by `problems/q5-repetition`.
#[derive(Clone, Debug)]
pub struct Seen<const W: usize = 1> {
    start: Zobrist<W>,
    /// Holds `hash ^ start`, so a search for the start succeeds at any free slot.
    slots: Vec<Zobrist<W>>,
    len: usize,
}

impl<const W: usize> Seen<W> {
    /// The set of `start` alone. O(1).
    pub fn new(start: Zobrist<W>) -> Self {
        Self::with_capacity(start, 0)
    }

    /// The set of `start` alone, with room for `n` more before it has to grow. O(n).
    pub fn with_capacity(start: Zobrist<W>, n: usize) -> Self {
        Self { start, slots: vec![Zobrist::EMPTY; n + n / 4 + 5], len: 1 }
    }

    /// Adds `hash`; true if it is new.
    #[inline]
    pub fn insert(&mut self, hash: Zobrist<W>) -> bool {
        if self.len * 5 > self.slots.len() * 4 {
            self.grow();
        }
        let key = hash ^ self.start;
        let slot = self.find(key);
        let new = std::mem::replace(&mut self.slots[slot], key) != key;
        self.len += new as usize;
        new
    }

    /// What [`insert`](Self::insert) returns for each hash in turn. It is faster on a large set:
    /// it takes 128 hashes at a time and loads their slots together.
    pub fn insert_all(&mut self, hashes: impl IntoIterator<Item = Zobrist<W>>) -> Vec<bool> {
        let (mut hashes, mut new) = (hashes.into_iter(), vec![]);
        loop {
            let batch: Vec<_> = hashes.by_ref().take(128).collect();
            for &hash in &batch {
                std::hint::black_box(self.slots[self.home(hash ^ self.start)]);
            }
            new.extend(batch.iter().map(|&hash| self.insert(hash)));
            if batch.len() < 128 {
                return new;
            }
        }
    }

    /// Whether `hash` is in the set.
    pub fn contains(&self, hash: Zobrist<W>) -> bool {
        let key = hash ^ self.start;
        self.slots[self.find(key)] == key
    }

    /// The number of hashes, the start included. O(1).
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.len
    }

    fn home(&self, key: Zobrist<W>) -> usize {
        ((key.0[0] as u128 * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    fn find(&self, key: Zobrist<W>) -> usize {
        let mut slot = self.home(key);
        while self.slots[slot] != key && self.slots[slot] != Zobrist::EMPTY {
            slot = if slot == 0 { self.slots.len() } else { slot } - 1;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Zobrist::EMPTY; 2 * self.slots.len()];
        for key in std::mem::replace(&mut self.slots, larger) {
            let slot = self.find(key);
            self.slots[slot] = key;
        }
    }
}
