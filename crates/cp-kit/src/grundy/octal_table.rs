//! The Grundy values of an octal game, by the sparse-space method.
//!
//! A bit mask sorts values into *common* ones, with odd parity under it, and *rare* ones. Two
//! common parts XOR to a rare value, so the splits with a rare part give every common value that
//! a heap can reach. A rare value needs a search of all splits, but is nearly always found within
//! a few. Any mask gives right answers, and mask 0, where all is rare, is the plain method.

use super::octal_splits::{Splits, Values};
use super::period::{Period, periods};
use std::convert::TryFrom;

/// The bits of a digit of the code: a move may leave no heap, one heap or two heaps.
pub(super) const LEAVE_NONE: u8 = 1;
pub(super) const LEAVE_ONE: u8 = 2;
pub(super) const LEAVE_TWO: u8 = 4;

/// A mask is used only if at most one heap in this many is rare.
const LEAST_SPARSENESS: i64 = 8;
/// A round adds this many heaps, and a quarter of those so far. Then the mask is chosen again, and
/// a period is looked for. The rounds grow geometrically, so all of that takes O(n) time.
const FEWEST_PER_ROUND: usize = 64;

pub(super) struct OctalTable<'a> {
    digits: &'a [u8],
    /// The numbers of tokens that a move may take when it splits the heap, ascending.
    split_takes: Vec<usize>,
    values: Values,
    /// A power of two above every value, and so above every XOR of two.
    width: usize,
    /// The bit mask. It is applied to a [`key`](Self::key), not to the value itself.
    mask: usize,
    /// Whether all `split_takes` have the same parity.
    takes_alike: bool,
    /// The non-empty heaps with a rare value, and that value; none while the mask is 0.
    rare: Vec<(usize, u16)>,
    /// By total, modulo the length: heaps close together split the same totals.
    splits: Vec<Splits>,
    /// By value: whether the current heap is known to reach it.
    reached: Vec<bool>,
}

impl<'a> OctalTable<'a> {
    /// The values of the heaps `0..limit`, or of fewer if those already prove a period.
    #[inline]
    pub(super) fn compute(digits: &'a [u8], limit: usize) -> (Vec<u16>, Option<Period>) {
        let mut table = Self::new(digits);
        let (mut n, mut period) = (0, None);
        while n < limit && period.is_none() {
            n = limit.min(n + n / 4 + FEWEST_PER_ROUND);
            table.values.make_room(n);
            table.choose_mask();
            (table.values.forward.len()..n).for_each(|heap| table.push(heap));
            // The theorem moves a period's worth of tokens out of the larger part of a split,
            // which must stay non-empty: so it cannot start at 0.
            let heaps_needed = |p: &Period| 2 * (p.start.max(1) + p.length) + digits.len();
            period = periods(&table.values.forward).take(n / 2).find(|p| heaps_needed(p) <= n);
        }
        (table.values.forward, period)
    }

    #[inline]
    fn new(digits: &'a [u8]) -> Self {
        let split_takes: Vec<usize> =
            (1..=digits.len()).filter(|take| digits[take - 1] & LEAVE_TWO != 0).collect();
        let span = split_takes.last().map_or(0, |last| last - split_takes[0]);
        Self {
            digits,
            takes_alike: split_takes.iter().all(|take| take % 2 == split_takes[0] % 2),
            split_takes,
            values: Values::new(),
            width: 1,
            mask: 0,
            rare: Vec::new(),
            splits: vec![Splits::default(); (span + 1).next_power_of_two()],
            reached: Vec::new(),
        }
    }

    /// The value and one more bit, such that a split's key is the XOR of its parts' keys. With
    /// takes alike, the parity of heap + take is such a bit, and some games are sparse only by it.
    #[inline]
    fn key(&self, heap: usize, value: usize) -> usize {
        let take = self.split_takes.first().filter(|_| self.takes_alike);
        2 * value + take.map_or(0, |take| (heap + take) % 2)
    }

    #[inline]
    fn is_rare(&self, heap: usize, value: usize) -> bool {
        (self.key(heap, value) & self.mask).count_ones() % 2 == 0
    }

    /// Picks the mask that leaves the fewest rare heaps so far.
    #[inline]
    fn choose_mask(&mut self) {
        let heaps = self.values.forward.iter().copied().enumerate().skip(1);
        // After the transform: for each mask, rare heaps minus common heaps.
        let mut excess = vec![0; 2 * self.width];
        heaps.clone().for_each(|(heap, value)| excess[self.key(heap, value.into())] += 1);
        walsh_hadamard(&mut excess);
        let best = (0..excess.len()).min_by_key(|&mask| excess[mask]).unwrap_or(0);
        let rare_count = (excess[0] + excess[best]) / 2;
        let mask = if rare_count * LEAST_SPARSENESS <= excess[0] { best } else { 0 };
        if mask != self.mask {
            self.mask = mask;
            self.rare = heaps.filter(|&(heap, value)| self.is_listed(heap, value)).collect();
            self.splits.fill(Splits::default());
        }
    }

    #[inline]
    fn is_listed(&self, heap: usize, value: u16) -> bool {
        self.mask != 0 && self.is_rare(heap, value.into())
    }

    #[inline]
    fn push(&mut self, heap: usize) {
        self.mark_options(heap);
        let mut mex = 0;
        loop {
            mex += self.reached[mex..].iter().take_while(|&&reached| reached).count();
            if mex == self.width || !self.is_rare(heap, mex) || !self.splits_to(heap, mex) {
                break;
            }
            mex += 1;
        }
        if mex == self.width {
            self.width *= 2;
            self.splits.fill(Splits::default());
        }
        let value = u16::try_from(mex).expect("an octal game's values must be at most 65535");
        self.values.push(value);
        if self.is_listed(heap, value) {
            self.rare.push((heap, value));
        }
    }

    /// Marks every move except the splits into two common parts.
    #[inline]
    fn mark_options(&mut self, heap: usize) {
        self.reached.clear();
        self.reached.resize(self.width, false);
        for (rest, digit) in (0..heap).rev().zip(self.digits) {
            if digit & if rest == 0 { LEAVE_NONE } else { LEAVE_ONE } != 0 {
                self.reached[usize::from(self.values.forward[rest])] = true;
            }
        }
        for (total, slot) in totals(&self.split_takes, heap, self.splits.len()) {
            let splits = &mut self.splits[slot];
            if splits.total != total {
                let rare = (self.mask != 0).then_some(&self.rare[..]);
                splits.start(total, self.width, rare, &self.values);
            }
            self.reached.iter_mut().zip(&splits.seen).for_each(|(reached, seen)| *reached |= seen);
        }
    }

    /// Whether a split of `heap` leaves `value`. The totals take turns, as one may lack a value
    /// that another gives at once.
    #[inline]
    fn splits_to(&mut self, heap: usize, value: usize) -> bool {
        let slots = totals(&self.split_takes, heap, self.splits.len()).map(|(_, slot)| slot);
        for slot in slots.clone() {
            if self.splits[slot].seen[value] {
                return true;
            }
            self.splits[slot].rewind();
        }
        let mut open = true;
        while std::mem::take(&mut open) {
            for slot in slots.clone() {
                match self.splits[slot].search(value, &self.values) {
                    Some(true) => return true,
                    Some(false) => {}
                    None => open = true,
                }
            }
        }
        false
    }
}

/// Each total of at least 2 that `heap` may be split from, with its place among `slots`.
#[inline]
fn totals(
    takes: &[usize],
    heap: usize,
    slots: usize,
) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
    let totals =
        takes.iter().take_while(move |&take| take + 2 <= heap).map(move |take| heap - take);
    totals.map(move |total| (total, total & (slots - 1)))
}

/// Replaces `counts[mask]` by the sum of all `counts[key]`, negated where `key & mask` has an odd
/// number of ones. It runs rarely and on few counts, so the textbook loop is fast enough.
#[inline]
fn walsh_hadamard(counts: &mut [i64]) {
    for bit in 0..counts.len().ilog2() {
        for block in counts.chunks_exact_mut(2 << bit) {
            let (without, with) = block.split_at_mut(1 << bit);
            without.iter_mut().zip(with).for_each(|(x, y)| (*x, *y) = (*x + *y, *x - *y));
        }
    }
}
