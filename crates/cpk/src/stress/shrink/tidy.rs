//! Brings the best tape to a standard form without changing its text.

use super::{Shrinker, Step, delete};
use std::ops::ControlFlow::Continue;

/// The step between two neighbouring choices of 32 bits, and of 64.
const UNITS: [u64; 2] = [1 << 32, 1];

impl Shrinker<'_> {
    /// Afterwards each word is the least that gives its value, so equal values have equal words.
    pub(super) fn tidy(&mut self) -> Step {
        let mut place = 0;
        while place < self.len() {
            self.drop_tie_breaker(place)?;
            self.least_word(place)?;
            place += 1;
        }
        Continue(())
    }

    /// `rand` draws a second word when the first is on the border of two values, which in a wide
    /// range is often. The neighbouring word gives the same value alone.
    fn drop_tie_breaker(&mut self, place: usize) -> Step {
        for nudge in UNITS.into_iter().flat_map(|unit| [unit, unit.wrapping_neg()]) {
            let shorter = self.len() - 1;
            if self.rewrite(shorter, |tape| {
                tape[place] = tape[place].wrapping_add(nudge);
                delete(tape, place + 1, 1);
            })? {
                break;
            }
        }
        Continue(())
    }

    fn least_word(&mut self, place: usize) -> Step {
        let len = self.len();
        let Some(&word) = self.best.tape.get(place) else { return Continue(()) };
        let mut set = |word| self.rewrite(len, |tape| tape[place] = word);
        if word == 0 || set(0)? || !set(word - 1)? {
            return Continue(());
        }
        let (mut different, mut same) = (0, word - 1);
        while same - different > 1 {
            let middle = different.midpoint(same);
            *if set(middle)? { &mut same } else { &mut different } = middle;
        }
        Continue(())
    }

    /// Keeps `edit` if it makes the best text from `len` choices.
    fn rewrite(&mut self, len: usize, edit: impl FnOnce(&mut Vec<u64>)) -> Step<bool> {
        let draw = self.probe(edit)?;
        let same = draw.filter(|draw| draw.tape.len() == len && draw.text == self.best.text);
        Continue(same.map(|draw| self.best = draw).is_some())
    }
}
