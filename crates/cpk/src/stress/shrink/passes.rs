//! The edits that lead from the best tape to a smaller one nearby.

use super::{Shrinker, Step, delete, update};
use std::collections::{BTreeMap, HashSet};
use std::ops::BitXor;
use std::ops::ControlFlow::Continue;

/// How far apart two words may be and still be edited as a pair.
const REACH: usize = 12;

/// The longest run of words that is taken for one item of a list.
const ITEM: usize = 6;

/// A search by halving steps ends after this many that show no new text.
const PATIENCE: u32 = 4;

impl Shrinker<'_> {
    /// Lowers a length and deletes the items that it no longer counts, wherever they stand.
    pub(super) fn shorten(&mut self) -> Step {
        let mut place = 0;
        while place < self.len() {
            if !self.shorten_at(place)? {
                place += 1;
            }
        }
        Continue(())
    }

    fn shorten_at(&mut self, place: usize) -> Step<bool> {
        let lengths = self.lower_lengths(place)?;
        // Items of uneven size do not match the count of words that the last one frees.
        let by_one = lengths.first_key_value().map(|(_, &word)| word);
        let uneven = by_one.into_iter().flat_map(|word| (1..=ITEM).map(move |count| (count, word)));
        for (count, word) in lengths.into_iter().rev().chain(uneven) {
            let stride = if count > ITEM { count / 2 } else { 1 };
            let last = self.len().saturating_sub(count);
            for start in (place + 1..=last).rev().step_by(stride).chain([place + 1]) {
                if self.attempt(|tape| {
                    tape[place] = word;
                    delete(tape, start, count);
                })? {
                    return Continue(true);
                }
            }
        }
        Continue(false)
    }

    /// Lowers a length by one and deletes an item from each of two lists that share it.
    pub(super) fn shorten_two_lists(&mut self) -> Step {
        for place in 0..self.len() {
            let lengths = self.lower_lengths(place)?;
            let Some((&count, &word)) = lengths.range(2..=ITEM).next() else { continue };
            for (first, second) in pairs(self.len(), usize::MAX).filter(|pair| pair.0 > place) {
                for part in 1..count {
                    if self.attempt(|tape| {
                        tape[place] = word;
                        delete(tape, second, count - part);
                        delete(tape, first, part);
                    })? {
                        return Continue(());
                    }
                }
            }
        }
        Continue(())
    }

    /// Lowers a length by one and folds an item into another, which keeps a sum or an XOR.
    pub(super) fn merge_items(&mut self) -> Step {
        self.tidy()?;
        for place in 0..self.len() {
            let Some(&word) = self.lower_lengths(place)?.get(&1) else { continue };
            for (first, second) in pairs(self.len(), REACH).filter(|pair| pair.0 > place) {
                for fold in [u64::saturating_add, u64::bitxor] {
                    if self.attempt(|tape| {
                        tape[place] = word;
                        tape[first] = fold(tape[first], tape.remove(second));
                    })? {
                        return Continue(());
                    }
                }
            }
        }
        Continue(())
    }

    /// Lower words for `place` that make the generator choose less often, by how much less.
    fn lower_lengths(&mut self, place: usize) -> Step<BTreeMap<usize, u64>> {
        let (word, len) = (self.best.tape[place], self.len());
        let mut lengths = BTreeMap::new();
        for shift in 0..16 {
            let lower = word - (word >> shift);
            let draw = self.probe(|tape| tape[place] = lower)?;
            let Some(draw) = draw.filter(|draw| draw.text != self.best.text) else { break };
            if draw.tape.len() < len {
                lengths.insert(len - draw.tape.len(), lower);
            }
        }
        Continue(lengths)
    }

    /// Deletes runs of words, for lists that end on a choice and have no length.
    pub(super) fn delete_spans(&mut self) -> Step {
        for count in (1..=ITEM).rev() {
            for start in (0..self.len()).rev() {
                self.attempt(|tape| delete(tape, start, count))?;
            }
        }
        Continue(())
    }

    /// Zeroes ever shorter blocks of words, then lowers each word alone.
    pub(super) fn lower_each(&mut self) -> Step {
        let places: Vec<usize> = (0..self.len()).collect();
        for shift in 1..self.len().max(1).ilog2() {
            for block in places.chunks(places.len() >> shift) {
                self.attempt(|tape| update(tape, block, |_| 0))?;
            }
        }
        places.iter().try_for_each(|&place| self.slide(&[place], &[]))
    }

    /// Lowers all words of one value at once, which keeps equal things equal.
    pub(super) fn lower_equals(&mut self) -> Step {
        self.tidy()?;
        let mut equals: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (place, &word) in self.best.tape.iter().enumerate() {
            equals.entry(word).or_default().push(place);
        }
        for places in equals.values().filter(|places| places.len() > 1) {
            self.slide(places, &[])?;
            // The first may be a length that has the same word by chance.
            self.slide(&places[1..], &[])?;
        }
        Continue(())
    }

    /// Moves two words by the same amount, which keeps their difference or their sum.
    pub(super) fn lower_pairs(&mut self) -> Step {
        self.tidy()?;
        for (first, second) in pairs(self.len(), REACH) {
            self.slide(&[first, second], &[])?;
            self.slide(&[first], &[second])?;
        }
        Continue(())
    }

    /// Swaps two words, or gives both the same value.
    pub(super) fn reorder(&mut self) -> Step {
        for (first, second) in pairs(self.len(), REACH) {
            for sources in [[second, first], [first, first], [second, second]] {
                if second < self.len() {
                    self.attempt(|tape| [tape[first], tape[second]] = sources.map(|at| tape[at]))?;
                }
            }
        }
        Continue(())
    }

    /// Moves the words at `together` one way and those at `opposite` the other, in halving steps.
    /// Both ways are tried, since the least value of a signed range lies in its middle.
    fn slide(&mut self, together: &[usize], opposite: &[usize]) -> Step {
        for word in [0, 1 << 63] {
            self.attempt(|tape| update(tape, together, |_| word))?;
        }
        let mut seen = HashSet::new();
        let mut idle = 0;
        for step in (0..u64::BITS).rev().map(|bit| 1 << bit) {
            idle += 1;
            let moves = [u64::saturating_sub, u64::saturating_add];
            for [forth, back] in [moves, [moves[1], moves[0]]] {
                let draw = self.probe(|tape| {
                    update(tape, together, |word| forth(word, step));
                    update(tape, opposite, |word| back(word, step));
                })?;
                if let Some(draw) = draw.filter(|draw| seen.insert(draw.text.clone())) {
                    idle = 0;
                    self.offer(draw);
                }
            }
            if idle == PATIENCE {
                break;
            }
        }
        Continue(())
    }
}

/// The pairs of places below `len` that are at most `reach` apart.
fn pairs(len: usize, reach: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..len).flat_map(move |first| (first + 1..len).take(reach).map(move |second| (first, second)))
}
