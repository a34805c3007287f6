//! Random tapes of low words, for a lesser input that no small edit leads to.

use super::{Shrinker, Step};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use std::ops::ControlFlow::Continue;

const TAPES: usize = 3000;

/// The pass gives up once this many of its inputs have been judged in vain.
const JUDGED: usize = 400;

impl Shrinker<'_> {
    pub(super) fn restart(&mut self) -> Step {
        let judged = self.passing.len();
        let mut rng = StdRng::seed_from_u64(judged as u64);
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
fn redraw(tape: &mut [u64], rng: &mut StdRng) {
    let head = rng.random_range(0..=4).min(tape.len());
    let (sizes, values) = tape.split_at_mut(head);
    if rng.random() {
        rng.fill(sizes);
    }
    let highest = values.iter().copied().max().unwrap_or(0);
    let ceiling = match rng.random_range(0..4) {
        0 => u64::MAX,
        1 => highest,
        2 => highest >> rng.random_range(0..8),
        _ => highest >> rng.random_range(0..u64::BITS),
    };
    let few = [(); 3].map(|()| rng.random_range(0..=ceiling));
    let (kinds, share) = (rng.random_range(0..=few.len()), if rng.random() { 1.0 } else { 0.5 });
    for word in values {
        if rng.random_bool(share) {
            *word = match kinds {
                0 => rng.random_range(0..=ceiling),
                _ => few[rng.random_range(0..kinds)],
            };
        }
    }
}
