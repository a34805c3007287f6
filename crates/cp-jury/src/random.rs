//! The source of a generator's random choices.

use rand::rngs::StdRng;
use rand::{RngCore, SeedableRng};

/// The source of a generator's random choices: use it through [`rand::Rng`].
#[derive(Debug)]
pub struct Random(StdRng);

impl Random {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }
}

impl RngCore for Random {
    fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        rand::rand_core::impls::fill_bytes_via_next(self, bytes);
    }
}
