//! XOR with one member of a range of an array.

use super::simd::vectorized;
use crate::any_range::{AnyRange, index_range};
use crate::sequence::Sequence;
use std::ops::Range;
use std::sync::OnceLock;

/// Answers what an [`XorTrie`](super::XorTrie) of `values[range]` would, for any range of a fixed
/// array. With 0 as the value, it gives the k-th smallest member of a range.
///
/// It is a wavelet matrix, and does the job of a persistent trie. For values of w bits, building
/// takes O(n w) time and a query O(w). It keeps n w / 4 bytes, and needs 16 n more while it
/// builds.
///
/// # Panics
/// If a range is reversed or ends past the array.
///
/// ```
/// let ranges = cp_kit::xor::RangeTrie::new(&[8, 3, 6, 5]);
/// assert_eq!((ranges.max_xor(1..4, 1), ranges.min_xor(1..4, 7)), (Some(6 ^ 1), Some(6 ^ 7)));
/// assert_eq!(ranges.kth_xor(0..3, 0, 1), Some(6));
/// assert_eq!(ranges.max_xor_index(1.., 1), Some(2));
/// assert_eq!(ranges.count_below(0..4, 1, 5), 2); // 3 ^ 1 and 5 ^ 1
/// ```
#[derive(Clone, Debug)]
pub struct RangeTrie {
    /// By bit. Each level moves the values without its bit to the front, keeping their order.
    levels: Vec<Level>,
    len: usize,
    /// The index of each value after the last level, made when one is first asked for.
    indices: OnceLock<Vec<usize>>,
}

#[derive(Clone, Debug)]
struct Level {
    /// For each 64 values, their bits and the number of ones before them.
    words: Vec<(u64, usize)>,
    zeros: usize,
}

impl RangeTrie {
    /// Prepares for queries on `values`, which may be empty.
    pub fn new<M>(values: impl Sequence<u64, M>) -> Self {
        let mut order: Vec<u64> = values.into_values().collect();
        let width = u64::BITS - order.iter().max().map_or(u64::BITS, |most| most.leading_zeros());
        let mut levels = Vec::new();
        for bit in (0..width).rev() {
            let (mut words, mut ones) = (Vec::new(), 0);
            // The empty chunk serves a range that ends with the last word.
            for chunk in order.chunks(64).chain([&[][..]]) {
                let word =
                    chunk.iter().rev().fold(0, |word, value| 2 * word + ((value >> bit) & 1));
                words.push((word, ones));
                ones += word.count_ones() as usize;
            }
            let level = Level { words, zeros: order.len() - ones };
            order = level.arrange(&order);
            levels.push(level);
        }
        levels.reverse();
        Self { levels, len: order.len(), indices: OnceLock::new() }
    }

    /// The smallest `member ^ value`; `None` if the range is empty.
    pub fn min_xor(&self, range: impl AnyRange<usize>, value: u64) -> Option<u64> {
        self.kth_xor(range, value, 0)
    }

    /// The greatest `member ^ value`; `None` if the range is empty.
    pub fn max_xor(&self, range: impl AnyRange<usize>, value: u64) -> Option<u64> {
        self.min_xor(range, !value).map(|least| !least)
    }

    /// The `k`-th smallest `member ^ value`, from 0 and with copies; `None` if k is too large.
    pub fn kth_xor(&self, range: impl AnyRange<usize>, value: u64, k: usize) -> Option<u64> {
        self.descend(index_range(range, self.len), value, k).map(|(xor, _)| xor)
    }

    /// The first index of a member that gives [`min_xor`](Self::min_xor).
    pub fn min_xor_index(&self, range: impl AnyRange<usize>, value: u64) -> Option<usize> {
        self.kth_xor_index(range, value, 0)
    }

    /// The first index of a member that gives [`max_xor`](Self::max_xor).
    pub fn max_xor_index(&self, range: impl AnyRange<usize>, value: u64) -> Option<usize> {
        self.min_xor_index(range, !value)
    }

    /// The index of the member that gives [`kth_xor`](Self::kth_xor). Equal members are in the
    /// order of their indices. The first call for any index takes O(n w), and keeps 8 n bytes.
    pub fn kth_xor_index(
        &self,
        range: impl AnyRange<usize>,
        value: u64,
        k: usize,
    ) -> Option<usize> {
        let (_, place) = self.descend(index_range(range, self.len), value, k)?;
        let indices = self.indices.get_or_init(|| {
            let unmoved: Vec<usize> = (0..self.len).collect();
            self.levels.iter().rev().fold(unmoved, |order, level| level.arrange(&order))
        });
        Some(indices[place])
    }

    /// The number of members, copies included, with `member ^ value < bound`.
    pub fn count_below(&self, range: impl AnyRange<usize>, value: u64, bound: u64) -> usize {
        let mut range = index_range(range, self.len);
        if self.above_members(value) != self.above_members(bound) {
            return if self.above_members(value) <= bound { range.len() } else { 0 };
        }
        vectorized(
            #[inline(always)]
            move || {
                let mut count = 0;
                for (bit, level) in self.levels.iter().enumerate().rev() {
                    if range.is_empty() {
                        break;
                    }
                    let (near, far) = level.split(range, (value >> bit) & 1 == 1);
                    let passed = (bound >> bit) & 1 == 1;
                    count += (near.end - near.start) * usize::from(passed);
                    range = choose(passed, far, near);
                }
                count
            },
        )
    }

    /// The `k`-th smallest XOR, and the place of its member after the last level.
    #[inline]
    fn descend(&self, mut range: Range<usize>, value: u64, mut k: usize) -> Option<(u64, usize)> {
        if k >= range.len() {
            return None;
        }
        vectorized(
            #[inline(always)]
            move || {
                let mut xor = self.above_members(value);
                for (bit, level) in self.levels.iter().enumerate().rev() {
                    let (near, far) = level.split(range, (value >> bit) & 1 == 1);
                    let passed = k >= near.end - near.start;
                    k -= (near.end - near.start) * usize::from(passed);
                    xor += u64::from(passed) << bit;
                    range = choose(passed, far, near);
                }
                Some((xor, range.start + k))
            },
        )
    }

    /// The bits of `value` that are higher than those of every member.
    #[inline]
    fn above_members(&self, value: u64) -> u64 {
        value & u64::MAX.checked_shl(self.levels.len() as u32).unwrap_or(0)
    }
}

impl Level {
    /// Where the members go whose bit is `bit`, and where the others go.
    #[inline(always)]
    fn split(&self, range: Range<usize>, bit: bool) -> (Range<usize>, Range<usize>) {
        let ones_before = |at: usize| {
            let (word, earlier) = self.words[at / 64];
            earlier + (word & ((1 << (at % 64)) - 1)).count_ones() as usize
        };
        let (start, end) = (ones_before(range.start), ones_before(range.end));
        let (without, with) =
            (range.start - start..range.end - end, self.zeros + start..self.zeros + end);
        (choose(bit, with.clone(), without.clone()), choose(bit, without, with))
    }

    /// One item for each value, in the order of the next level.
    fn arrange<T: Copy + Default>(&self, items: &[T]) -> Vec<T> {
        let (mut arranged, mut ones) = (vec![T::default(); items.len()], 0);
        for (at, &item) in items.iter().enumerate() {
            let bit = (self.words[at / 64].0 >> (at % 64)) & 1;
            arranged[if bit == 0 { at - ones } else { self.zeros + ones }] = item;
            ones += bit as usize;
        }
        arranged
    }
}

/// An `if` without a branch, since the way down is unpredictable.
#[inline(always)]
fn choose(first: bool, a: Range<usize>, b: Range<usize>) -> Range<usize> {
    let mask = usize::from(first).wrapping_neg();
    let pick = |a: usize, b: usize| b ^ ((a ^ b) & mask);
    pick(a.start, b.start)..pick(a.end, b.end)
}
