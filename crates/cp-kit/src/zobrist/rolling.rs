//! Hashes of every substring of a sequence.

use super::mersenne::Mod61;
use super::sequence::SequenceHash;
use crate::any_range::{AnyRange, index_range};
use std::cmp::Ordering;
use std::hash::Hash;
use std::ops::{Add, Range, Sub};

/// A sequence that knows the [`SequenceHash`] of each of its ranges, forwards and backwards.
///
/// Building takes O(n) time and 32 bytes per item, besides the items. A hash, `push` and `pop`
/// take O(1). The first [`set`](Self::set) changes the prefix sums into a Fenwick tree in O(n),
/// and from then on `set`, `push` and a hash take O(log n).
///
/// # Panics
/// If a range is reversed, or a range or an index passes the end.
///
/// ```
/// use cp_kit::zobrist::RollingHash;
///
/// let mut text = RollingHash::new("abracadabra".bytes());
/// assert_eq!(text.range(0..4), text.range(7..11));
/// assert_eq!(text.common_prefix(0..11, &text, 7..11), 4);
/// assert!(text.compare(0..11, &text, 3..11).is_lt());
/// text.set(2, b'b');
/// assert!(text.is_palindrome(0..4));
/// ```
///
/// Used by `problems/abc331f-palindrome-query`.
#[derive(Clone, Debug)]
pub struct RollingHash<T> {
    items: Vec<T>,
    /// base^i and base^-i, for i up to n or further.
    powers: Vec<BothWays>,
    /// base and 1 / base.
    step: BothWays,
    /// Sums of key(item i) × `powers[i]`. Entry e covers the items `start_of(e)..e`.
    sums: Vec<BothWays>,
    is_fenwick: bool,
}

/// A number for reading forwards, and one for reading backwards.
#[derive(Clone, Copy, Debug, Default)]
struct BothWays {
    forward: Mod61,
    backward: Mod61,
}

impl<T: Hash> RollingHash<T> {
    /// Hashes `items`.
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        let base = Mod61::base(0);
        let mut sequence = Self {
            items: Vec::new(),
            powers: vec![BothWays { forward: Mod61::ONE, backward: Mod61::ONE }],
            step: BothWays { forward: base, backward: base.inverse() },
            sums: vec![BothWays::default()],
            is_fenwick: false,
        };
        items.into_iter().for_each(|item| sequence.push(item));
        sequence
    }

    /// Appends `item`.
    pub fn push(&mut self, item: T) {
        let at = self.len();
        if self.powers.len() == at + 1 {
            let BothWays { forward, backward } = self.powers[at];
            let (forward, backward) = (forward * self.step.forward, backward * self.step.backward);
            self.powers.push(BothWays { forward, backward });
        }
        self.sums.push(self.sum(self.start_of(at + 1)..at) + self.term(at, &item));
        self.items.push(item);
    }

    /// Takes off the last item.
    pub fn pop(&mut self) -> Option<T> {
        let item = self.items.pop()?;
        self.sums.pop();
        Some(item)
    }

    /// Replaces the item at `index`, and returns the old one.
    pub fn set(&mut self, index: usize, item: T) -> T {
        assert!(index < self.len(), "the index {index} must be below {}", self.len());
        if !std::mem::replace(&mut self.is_fenwick, true) {
            for end in (1..=self.len()).rev() {
                self.sums[end] = self.sums[end] - self.sums[self.start_of(end)];
            }
        }
        let change = self.term(index, &item) - self.term(index, &self.items[index]);
        let mut end = index + 1;
        while end <= self.len() {
            self.sums[end] = self.sums[end] + change;
            end += end - self.start_of(end);
        }
        std::mem::replace(&mut self.items[index], item)
    }

    /// The items.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The hash of the items in `range`.
    #[inline]
    pub fn range(&self, range: impl AnyRange<usize>) -> SequenceHash {
        self.read(index_range(range, self.len()), false)
    }

    /// The hash of the items in `range`, read from the last to the first.
    #[inline]
    pub fn reversed(&self, range: impl AnyRange<usize>) -> SequenceHash {
        self.read(index_range(range, self.len()), true)
    }

    /// Whether `range` reads the same backwards.
    #[inline]
    pub fn is_palindrome(&self, range: impl AnyRange<usize>) -> bool {
        let range = index_range(range, self.len());
        let sum = self.sum(range.clone());
        self.shifted(sum, &range, false) == self.shifted(sum, &range, true)
    }

    /// The number of items at the start of `range` that equal those at the start of `other`'s
    /// range. `other` may be `self`. It takes O(log of the answer) hashes.
    pub fn common_prefix(
        &self,
        range: impl AnyRange<usize>,
        other: &Self,
        theirs: impl AnyRange<usize>,
    ) -> usize {
        let (range, theirs) = (index_range(range, self.len()), index_range(theirs, other.len()));
        let (a, b) = (range.start, theirs.start);
        let limit = range.len().min(theirs.len());
        longest_match(limit, |len| self.value(a..a + len, false) == other.value(b..b + len, false))
    }

    /// [`common_prefix`](Self::common_prefix), from the ends of the ranges.
    pub fn common_suffix(
        &self,
        range: impl AnyRange<usize>,
        other: &Self,
        theirs: impl AnyRange<usize>,
    ) -> usize {
        let (range, theirs) = (index_range(range, self.len()), index_range(theirs, other.len()));
        let (a, b) = (range.end, theirs.end);
        let limit = range.len().min(theirs.len());
        longest_match(limit, |len| self.value(a - len..a, false) == other.value(b - len..b, false))
    }

    /// The dictionary order of `range` and `other`'s range, at the cost of a common prefix.
    pub fn compare(
        &self,
        range: impl AnyRange<usize>,
        other: &Self,
        theirs: impl AnyRange<usize>,
    ) -> Ordering
    where
        T: Ord,
    {
        let (range, theirs) = (index_range(range, self.len()), index_range(theirs, other.len()));
        let common = self.common_prefix(range.clone(), other, theirs.clone());
        self.items[range].get(common).cmp(&other.items[theirs].get(common))
    }

    /// The hash of a valid `range` in either direction.
    #[inline(always)]
    pub(super) fn read(&self, range: Range<usize>, backwards: bool) -> SequenceHash {
        let (power, len) = (self.powers[range.len()].forward, range.len() as u64);
        SequenceHash { value: self.value(range, backwards), power, len }
    }

    /// All that tells two hashes of one length apart.
    #[inline(always)]
    fn value(&self, range: Range<usize>, backwards: bool) -> Mod61 {
        self.shifted(self.sum(range.clone()), &range, backwards)
    }

    /// One direction of the `sum` of `range`, with its first item moved to the power 0.
    #[inline(always)]
    fn shifted(&self, sum: BothWays, range: &Range<usize>, backwards: bool) -> Mod61 {
        let pick = |both: BothWays, backwards| if backwards { both.backward } else { both.forward };
        let first = if backwards { range.end.saturating_sub(1) } else { range.start };
        pick(sum, backwards) * pick(self.powers[first], !backwards)
    }

    fn term(&self, index: usize, item: &T) -> BothWays {
        let (key, power) = (Mod61::random(item), self.powers[index]);
        BothWays { forward: key * power.forward, backward: key * power.backward }
    }

    fn start_of(&self, end: usize) -> usize {
        if self.is_fenwick { end & (end - 1) } else { 0 }
    }

    #[inline(always)]
    fn sum(&self, range: Range<usize>) -> BothWays {
        if self.is_fenwick {
            self.fenwick_sum(range)
        } else {
            self.sums[range.end] - self.sums[range.start]
        }
    }

    #[inline(never)]
    fn fenwick_sum(&self, range: Range<usize>) -> BothWays {
        let (mut sum, Range { mut start, mut end }) = (BothWays::default(), range);
        // Both ends step down to the entry from which their prefixes are the same.
        while start < end {
            (sum, end) = (sum + self.sums[end], self.start_of(end));
        }
        while end < start {
            (sum, start) = (sum - self.sums[start], self.start_of(start));
        }
        sum
    }
}

/// The greatest length up to `limit` that `matches`, when all shorter ones do too: a common prefix
/// by any hashes. It makes O(log of the answer) calls, and none for the length 0.
///
/// ```
/// assert_eq!(cp_kit::zobrist::longest_match(100, |len| len * len <= 50), 7);
/// ```
pub fn longest_match(limit: usize, mut matches: impl FnMut(usize) -> bool) -> usize {
    let mut extends = |len: usize, step: usize| step <= limit - len && matches(len + step);
    let (mut len, mut step) = (0, 1);
    while extends(len, step) {
        (len, step) = (len + step, step.checked_mul(2).unwrap_or(step));
    }
    while step > 1 {
        step /= 2;
        if extends(len, step) {
            len += step;
        }
    }
    len
}

/// [`longest_match`] in about log2(`limit`) calls. That is half as many for a long answer.
pub(super) fn bisect_match(limit: usize, mut matches: impl FnMut(usize) -> bool) -> usize {
    // Most answers are short, and these take few calls.
    const SHORT: usize = 7;
    let mut low = longest_match(limit.min(SHORT), &mut matches);
    let mut high = if low < SHORT { low } else { limit };
    while low < high {
        let middle = high - (high - low) / 2;
        if matches(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

impl Add for BothWays {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { forward: self.forward + other.forward, backward: self.backward + other.backward }
    }
}

impl Sub for BothWays {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { forward: self.forward - other.forward, backward: self.backward - other.backward }
    }
}
