//! A fast hash map for the positions of a game or the states of a search.

use crate::seed::{mix, run_seed};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Positions are mostly a few words, on which SipHash would be most of a solver's time.
pub(crate) type PositionMap<S, V> = HashMap<S, V, BuildHasherDefault<PositionHasher>>;

/// Mixes each word into a state that starts at the run's seed.
pub(crate) struct PositionHasher(u64);

impl Default for PositionHasher {
    #[inline]
    fn default() -> Self {
        Self(run_seed())
    }
}

impl Hasher for PositionHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0 ^ u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
