//! The `xor` topic against brute forces.

mod basis;
mod bit_matrix;
mod bit_vector;
mod convolution;
mod portable;
mod range_basis;
mod sums;
mod trie;
mod witness_basis;

use rand::Rng;
use rand::rngs::StdRng;
use std::collections::BTreeSet;

/// A word whose ones lie within `mask`.
fn masked(rng: &mut StdRng, mask: u64) -> u64 {
    rng.random::<u64>() & mask
}

/// Up to `bits` ones anywhere, the two ends likelier, so that words within it often depend on
/// each other.
fn sparse_mask(rng: &mut StdRng, bits: usize) -> u64 {
    (0..bits).fold(0, |mask, _| mask | (1 << rng.random_range(-8..72).clamp(0, 63)))
}

/// Up to `most` words within `mask`.
fn words(rng: &mut StdRng, most: usize, mask: u64) -> Vec<u64> {
    (0..rng.random_range(0..=most)).map(|_| masked(rng, mask)).collect()
}

/// The XORs of all subsets.
fn span(values: &[u64]) -> BTreeSet<u64> {
    values
        .iter()
        .fold([0].into(), |span, value| span.iter().flat_map(|&x| [x, x ^ value]).collect())
}

#[track_caller]
fn assert_panics<R>(cause: &str, job: impl FnOnce() -> R) {
    let caught = std::panic::catch_unwind(std::panic::AssertUnwindSafe(job));
    let payload = caught.err().expect("it must panic");
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap();
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
}
