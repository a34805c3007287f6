//! Keys that need no table.

use super::hash::Zobrist;
use crate::seed::{mix, run_seed};

/// A random key for every (cell, piece) and for every hashable value, computed in O(1) by a
/// seeded non-linear mixer, so there is no table.
///
/// Hashes can be compared only if they come from equal `Keys`. Within a run, every
/// [`Keys::new`] is equal.
///
/// # Panics
/// If `CP_KIT_SEED` is set and is not a `u64`.
///
/// ```
/// use cp_kit::zobrist::{Keys, Zobrist};
///
/// let keys = Keys::new(); // or Keys::wide(), for 128 bits
/// assert_eq!(keys.piece(999_999, 0), Zobrist::EMPTY);
/// assert_ne!(keys.of(("pawns in hand", 0, 2)), keys.of(("pawns in hand", 1, 2)));
/// ```
///
/// Used by `problems/q5-repetition`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys<const W: usize = 1>(pub(super) [u64; W]);

impl Keys {
    /// This run's 64-bit keys.
    #[inline]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self::seeded(run_seed())
    }
}

impl Keys<2> {
    /// This run's 128-bit keys.
    #[inline]
    pub fn wide() -> Self {
        Self::seeded(run_seed())
    }
}

impl<const W: usize> Keys<W> {
    /// Keys that depend on `seed` alone. An opponent who can read the seed can force a collision.
    pub fn seeded(seed: u64) -> Self {
        Self(std::array::from_fn(|i| mix(seed ^ mix(!i as u64))))
    }

    /// The key of `piece` standing on `cell`. Piece 0 is an empty cell, and its key is
    /// [`Zobrist::EMPTY`].
    ///
    /// # Panics
    /// Unless `cell` is below 2^56. [`of`](Self::of) takes any value.
    pub fn piece(&self, cell: usize, piece: u8) -> Zobrist<W> {
        assert!((cell as u64) < 1 << 56, "a cell must be below 2^56");
        if piece == 0 {
            return Zobrist::EMPTY;
        }
        let item = (cell as u64) << 8 | piece as u64;
        // One round would let a chosen difference in the high bits through.
        Zobrist(self.0.map(|seed| mix(mix(item ^ seed) ^ seed)))
    }
}

/// The seed of this run. Print it to stderr, and `CP_KIT_SEED=<that>` replays the run. O(1).
///
/// ```
/// use cp_kit::zobrist::{Keys, current_seed};
///
/// assert_eq!(Keys::seeded(current_seed()).of(7), Keys::new().of(7));
/// ```
#[inline]
pub fn current_seed() -> u64 {
    run_seed()
}
