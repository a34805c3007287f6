//! The `xor` topic against brute forces.

mod arguments;
mod basis;
mod bit_algebra;
mod bit_matrix;
mod bit_vector;
mod convolution;
mod increment_trie;
mod masks;
mod memory;
mod pairs;
mod range_basis;
mod range_trie;
mod small_basis;
mod spanning_tree;
mod subset_convolution;
mod sums;
#[path = "../support/mod.rs"]
mod support;
mod trie;
mod undo_bases;
mod walks;
mod weighted_basis;
mod witness_basis;
mod zeta;

use rand::Rng;
use rand::rngs::StdRng;
use std::collections::BTreeSet;
use support::assert_panics;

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
