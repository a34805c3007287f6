//! Zobrist hashing: a fingerprint of a board, a set or a multiset that follows each change in O(1).
//!
//! | Need | Use |
//! |---|---|
//! | Random keys, of 64 or 128 bits, and the hash they XOR to | [`Keys`], [`Zobrist`] |
//! | A board that keeps its own hash | [`Board`] |
//! | The same, up to rotation and reflection | [`SymmetricBoard`] |
//! | Has this state occurred? | [`Seen`] |
//! | Sennichite, threefold repetition, ko; counts and undo | [`History`] |
//! | The same distinct values? | [`SetHash`], [`PrefixSetHash`], [`range_set_hashes`] |
//! | The same values, as often? | [`MultisetHash`], [`PrefixMultisetHash`] |
//! | The same counts modulo k? | [`ModularHash`], [`PrefixModularHash`] |
//!
//! Equal states always have equal hashes. Two given unequal states share a hash with probability
//! about 2^-64, so some pair among m states does with probability about m² / 2^65. Every structure
//! takes its width from its keys: pass [`Keys::wide`] for 128 bits. The parameter `W` counts
//! 64-bit words, and is inferred.
//!
//! The keys are drawn anew in every run, and `CP_KIT_SEED=<u64>` replays one.

mod board;
mod hash;
mod hasher;
mod history;
mod keys;
mod modular;
mod multiset;
mod residues;
mod seen;
mod set;
mod symmetric;

pub use board::Board;
pub use hash::{Zobrist, Zobrist128};
pub use history::{History, KoRule, Sennichite};
pub use keys::{Keys, current_seed};
pub use modular::{ModularHash, PrefixModularHash};
pub use multiset::{MultisetHash, PrefixMultisetHash};
pub use seen::Seen;
pub use set::{PrefixSetHash, SetHash, range_set_hashes};
pub use symmetric::SymmetricBoard;

/// Panics unless `range` lies within a sequence of `len` items.
#[inline]
fn check_range(range: &std::ops::Range<usize>, len: usize) {
    assert!(range.start <= range.end && range.end <= len, "{range:?} is not within 0..{len}");
}
