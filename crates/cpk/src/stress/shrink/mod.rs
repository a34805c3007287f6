//! Finds a least failing input by editing the generator's choices rather than its text, so every
//! candidate is an input that the generator could have made.
//!
//! A tape holds a word for each choice, and a lower word is a lower value. Which words give the
//! same value is unknown here, so the passes probe: making a text is cheap, and only a text that
//! is new and less than the best is judged.

mod order;
mod passes;
mod restart;
#[cfg(test)]
mod tests;
mod tidy;

use order::Size;
use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

/// An input, and the choices that made it.
#[derive(Clone, Debug)]
pub(super) struct Draw {
    pub(super) tape: Vec<u64>,
    pub(super) text: Vec<u8>,
}

/// The programs that the shrinker questions.
pub(super) trait Oracle {
    /// What the generator makes of `tape`, or `None` if it fails.
    fn replay(&mut self, tape: &[u64]) -> Option<Draw>;
    /// Whether the solution fails on `text`. Every text that does becomes the best so far.
    fn fails(&mut self, text: &[u8]) -> bool;
    fn out_of_time(&self) -> bool;
}

/// Tries ever smaller inputs than `failing` on `oracle`. Returns false if time ran out first.
pub(super) fn shrink(failing: Draw, oracle: &mut dyn Oracle) -> bool {
    let size = Size::of(&failing.text);
    Shrinker { oracle, best: failing, size, passing: HashSet::new() }.run().is_continue()
}

/// Breaks when time is up.
type Step<T = ()> = ControlFlow<(), T>;

struct Shrinker<'a> {
    oracle: &'a mut dyn Oracle,
    best: Draw,
    size: Size,
    passing: HashSet<Vec<u8>>,
}

impl Shrinker<'_> {
    /// Runs the cheapest pass that still helps, until none does.
    fn run(&mut self) -> Step {
        let passes = [
            Self::shorten,
            Self::delete_spans,
            Self::lower_each,
            Self::lower_equals,
            Self::restart,
            Self::merge_items,
            Self::lower_pairs,
            Self::reorder,
            Self::shorten_two_lists,
        ];
        let mut next = 0;
        while let Some(pass) = passes.get(next) {
            let before = self.best.text.clone();
            pass(self)?;
            next = if self.best.text == before { next + 1 } else { 0 };
        }
        Continue(())
    }

    fn len(&self) -> usize {
        self.best.tape.len()
    }

    /// What the generator makes of the best tape after `edit`.
    fn probe(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> Step<Option<Draw>> {
        if self.oracle.out_of_time() {
            return Break(());
        }
        let mut tape = self.best.tape.clone();
        edit(&mut tape);
        Continue(if tape == self.best.tape { None } else { self.oracle.replay(&tape) })
    }

    /// Takes `draw` as the best if it is less and fails too.
    fn offer(&mut self, draw: Draw) -> bool {
        let size = Size::of(&draw.text);
        if (size, &draw.text) >= (self.size, &self.best.text) || self.passing.contains(&draw.text) {
            return false;
        }
        if !self.oracle.fails(&draw.text) {
            self.passing.insert(draw.text);
            return false;
        }
        (self.best, self.size) = (draw, size);
        true
    }

    /// Whether `edit` gave a better input.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> Step<bool> {
        Continue(self.probe(edit)?.is_some_and(|draw| self.offer(draw)))
    }
}

/// Sets the words at `places`. An earlier success may have cut the tape short of some.
fn update(tape: &mut [u64], places: &[usize], change: impl Fn(u64) -> u64) {
    for &place in places {
        if let Some(word) = tape.get_mut(place) {
            *word = change(*word);
        }
    }
}

/// Removes up to `count` words from `start` on.
fn delete(tape: &mut Vec<u64>, start: usize, count: usize) {
    tape.drain(start.min(tape.len())..(start + count).min(tape.len()));
}
