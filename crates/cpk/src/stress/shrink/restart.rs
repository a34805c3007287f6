//! Random tapes of low words, for a smaller input that no small edit leads to.

use super::{Shrinker, Step};
use fastrand::Rng;
use std::ops::ControlFlow::Continue;

const TAPES: usize = 3000;

/// The pass gives up once this many of its inputs have been judged in vain.
const JUDGED: usize = 400;

impl Shrinker<'_> {
    pub(super) fn restart(&mut self) -> Step {
        let judged = self.passing.len();
        let mut rng = Rng::with_seed(judged as u64);
        for _ in 0..TAPES {
            if self.attempt(|tape| redraw(tape, &mut rng))? || self.passing.len() > judged + JUDGED
            {
                break;
            }
        }
        Continue(())
    }
}

/// Keeps or redraws the first words, which tend to be sizes, and draws the others low.
fn redraw(tape: &mut [u64], rng: &mut Rng) {
    let head = rng.usize(0..=4).min(tape.len());
    let (sizes, values) = tape.split_at_mut(head);
    if rng.bool() {
        sizes.fill_with(|| rng.u64(..));
    }
    let highest = values.iter().copied().max().unwrap_or(0);
    let ceiling = match rng.u32(0..4) {
        0 => u64::MAX,
        1 => highest,
        2 => highest >> rng.u32(0..8),
        _ => highest >> rng.u32(0..u64::BITS),
    };
    let few = [(); 3].map(|()| rng.u64(0..=ceiling));
    let (kinds, redraws_all) = (rng.usize(0..=few.len()), rng.bool());
    for word in values {
        if redraws_all || rng.bool() {
            *word = match kinds {
                0 => rng.u64(0..=ceiling),
                _ => few[rng.usize(0..kinds)],
            };
        }
    }
}
