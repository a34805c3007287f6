//! The mixer as a `Hasher`.

use crate::seed::mix;
use std::hash::{BuildHasherDefault, Hasher};

/// For tables of Zobrist hashes, which are seeded already.
pub(super) type Unseeded = BuildHasherDefault<MixHasher>;

/// Takes in one word at a time, with two rounds of the mixer.
#[derive(Default)]
pub(super) struct MixHasher {
    seed: u64,
    state: u64,
}

impl MixHasher {
    #[inline]
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, state: mix(seed) }
    }
}

// Widening makes an integer's key independent of its type.
macro_rules! write_widened {
    ($($method:ident $type:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $type) {
            self.write_u64(value as u64);
        }
    )*};
}

impl Hasher for MixHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.state
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.state = mix(mix(self.state ^ word) ^ self.seed);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        // The length tells padding from zero bytes.
        self.write_usize(bytes.len());
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    write_widened!(write_u8 u8, write_u16 u16, write_u32 u32, write_usize usize);
    write_widened!(write_i8 i8, write_i16 i16, write_i32 i32, write_isize isize);
}
