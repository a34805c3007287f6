//! Keys of any value, through the mixer as a `Hasher`.

use super::hash::Zobrist;
use super::keys::Keys;
use crate::seed::mix;
use std::hash::{BuildHasherDefault, Hash, Hasher};

impl<const W: usize> Keys<W> {
    /// The key of any value, unrelated to those of [`piece`](Self::piece). O(its size).
    ///
    /// An integer of up to 64 bits has the same key in any type, alone or in a tuple. Arrays and
    /// slices have the same key only if their items have the same type.
    pub fn of(&self, item: impl Hash) -> Zobrist<W> {
        Zobrist(self.0.map(|seed| {
            let mut hasher = MixHasher { seed, state: mix(seed) };
            item.hash(&mut hasher);
            hasher.finish()
        }))
    }
}

/// For tables of Zobrist hashes, which are seeded already.
pub(super) type Unseeded = BuildHasherDefault<MixHasher>;

/// Takes in one word at a time, with two rounds of the mixer.
#[derive(Default)]
pub(super) struct MixHasher {
    seed: u64,
    state: u64,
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
