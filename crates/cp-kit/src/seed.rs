//! The randomness behind every randomised structure of the kit.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::sync::OnceLock;

/// The seed of this run: `CP_KIT_SEED` if set, else drawn once from the operating system,
/// since keys fixed in the source can be hacked.
#[inline]
pub(crate) fn run_seed() -> u64 {
    static SEED: OnceLock<u64> = OnceLock::new();
    *SEED.get_or_init(|| match std::env::var("CP_KIT_SEED") {
        Ok(text) => text.trim().parse().expect("CP_KIT_SEED must be a u64"),
        Err(_) => RandomState::new().hash_one(0),
    })
}

/// A non-linear bijection of 64-bit words (the finaliser of SplitMix64). It maps 0 to 0.
#[inline]
pub(crate) fn mix(mut x: u64) -> u64 {
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}
