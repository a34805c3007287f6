//! The source of a generator's random choices.

use rand::rngs::StdRng;
use rand::{RngCore, SeedableRng};

/// How many lowest choices follow a tape that runs out. Random ones come after them, so that a
/// loop which draws until it gets a new value still ends.
const PADDING: usize = 64;

/// Choices past this many are not recorded, which bounds the memory of a recipe that never ends.
const MAX_RECORDED: usize = 1 << 20;

/// The source of a generator's random choices: use it through [`rand::Rng`].
///
/// `cpk stress` shrinks an input by editing the choices that made it and making it again, so a
/// generator should take all its randomness from here.
#[derive(Debug)]
pub struct Random {
    given: std::vec::IntoIter<u64>,
    fresh: StdRng,
    recorded: Vec<u64>,
}

impl Random {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        let given = Vec::new().into_iter();
        Self { given, fresh: StdRng::seed_from_u64(seed), recorded: Vec::new() }
    }

    /// Makes the choices of `tape`, a word each.
    pub(crate) fn replaying(mut tape: Vec<u64>) -> Self {
        tape.extend([0; PADDING]);
        Self { given: tape.into_iter(), ..Self::new(0) }
    }

    /// The choices made so far.
    pub(crate) fn tape(&self) -> &[u64] {
        &self.recorded
    }
}

impl RngCore for Random {
    // The high half, so that a lower word is a lower value at either width.
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    fn next_u64(&mut self) -> u64 {
        let word = self.given.next().unwrap_or_else(|| self.fresh.next_u64());
        if self.recorded.len() < MAX_RECORDED {
            self.recorded.push(word);
        }
        word
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        rand::rand_core::impls::fill_bytes_via_next(self, bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::Rng;
    use rand::seq::SliceRandom;
    use std::collections::BTreeSet;

    fn draws(rng: &mut Random) -> (u8, i64, bool, Vec<u32>, [u8; 11]) {
        let mut order: Vec<u32> = (0..20).collect();
        order.shuffle(rng);
        let mut bytes = [0; 11];
        rng.fill_bytes(&mut bytes);
        (rng.random_range(1..=6), rng.random(), rng.random_bool(0.3), order, bytes)
    }

    #[test]
    fn a_recorded_tape_replays_every_kind_of_draw() {
        for seed in 0..50 {
            let mut first = Random::new(seed);
            let drawn = draws(&mut first);
            let mut again = Random::replaying(first.tape().to_vec());
            assert_eq!(draws(&mut again), drawn);
            assert_eq!(again.tape(), first.tape());
            assert_ne!(draws(&mut Random::new(seed + 1)), drawn);
        }
    }

    #[test]
    fn lower_words_are_lower_values_at_both_widths() {
        let mut rng = Random::replaying([0, 1 << 62, 3 << 62].repeat(2));
        assert_eq!([(); 3].map(|()| rng.random_range(10..18_u32)), [10, 12, 16]);
        assert_eq!([(); 3].map(|()| rng.random_range(10..18_u64)), [10, 12, 16]);
    }

    #[test]
    fn a_short_tape_goes_on_with_lowest_choices_and_then_varied_ones() {
        let mut rng = Random::replaying(Vec::new());
        assert_eq!(rng.random_range(5..100), 5);
        let distinct: BTreeSet<u32> = (0..1000).map(|_| rng.random_range(0..10)).collect();
        assert_eq!(distinct.len(), 10);
    }

    #[test]
    fn recording_is_bounded() {
        let mut rng = Random::replaying(vec![7; MAX_RECORDED + 1]);
        assert!((0..=MAX_RECORDED).all(|_| rng.next_u64() == 7));
        assert_eq!(rng.tape().len(), MAX_RECORDED);
    }
}
