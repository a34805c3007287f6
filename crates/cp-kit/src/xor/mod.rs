//! XOR, bit masks, and linear algebra over F2.
//!
//! | Need | Use |
//! |---|---|
//! | XOR of a sequence, of its prefixes, of a range of integers | [`xor_sum`], [`prefix_xor`], [`range_xor`] |
//! | Sum of `a[i] ^ a[j]` over all pairs | [`pair_xor_sum`] |
//! | The XORs of all pairs: k-th, count, sum of the greatest | [`XorPairs`] |
//! | The pair of smallest XOR in a changing multiset | [`MinXorPair`] |
//! | XORs of subsets: membership, smallest, greatest, k-th, union, intersection | [`XorBasis`] |
//! | Which values XOR to a target | [`WitnessBasis`] |
//! | XORs of subsets of a range of an array | [`RangeBasis`] |
//! | A basis with undo; the heaviest basis; vectors of over 64 bits | [`RollbackBasis`], [`WeightedBasis`], [`WideBasis`] |
//! | A basis in each node of a segment tree | [`SmallBasis`] |
//! | The best XOR of a walk in a graph | [`XorWalks`] |
//! | XOR with one member of a changing multiset, or of a range | [`XorTrie`], [`RangeTrie`] |
//! | Add 1 to every member, and get the XOR of all | [`IncrementTrie`] |
//! | The spanning tree of smallest XOR | [`xor_spanning_tree`] |
//! | The bits, subsets or supersets of a mask; masks with k ones | [`bits_of`], [`submasks`], [`supermasks`], [`k_subsets`] |
//! | The sum over all subsets or supersets, and its inverse | [`subset_zeta`], [`superset_zeta`], [`subset_mobius`], [`superset_mobius`] |
//! | The same for `max` or any other operation | [`fold_subsets`], [`fold_supersets`] |
//! | `c[i & j] += a[i] * b[j]`, and the same with OR | [`and_convolution`], [`or_convolution`] and their `_mod` forms |
//! | The same for disjoint i and j; sums over partitions | [`subset_convolution`](fn@subset_convolution), [`subset_exp`], [`subset_log`] and their `_mod` forms |
//! | `c[i ^ j] += a[i] * b[j]` | [`xor_convolution`], [`xor_convolution_mod`], [`xor_convolution_generic`] |
//! | The transform behind it | [`walsh_hadamard`], [`walsh_hadamard_mod`] and their inverses, [`walsh_hadamard_generic`] |
//! | Equations, products and inverses modulo 2 | [`BitMatrix`], with rows of [`BitVector`] |

mod basis;
mod bit_algebra;
mod bit_matrix;
mod bit_rows;
pub(crate) mod bit_vector;
mod butterflies;
mod convolution;
mod convolution_generic;
mod convolution_mod;
mod echelon;
mod increment_trie;
mod lanes;
mod lanes_avx2;
mod masks;
mod min_pair;
mod montgomery;
mod ones_by_bit;
mod pair_search;
mod pairs;
mod range_basis;
mod range_trie;
mod ranked;
mod rollback_basis;
mod simd;
mod small_basis;
mod spanning_tree;
mod subset_convolution;
mod sums;
mod trie;
mod trie_node;
mod walk_edges;
mod walks;
mod weighted_basis;
mod wide_basis;
mod witness_basis;
mod zeta;

pub use basis::XorBasis;
pub use bit_matrix::{BitMatrix, Solutions};
pub use bit_vector::BitVector;
pub use convolution::{inverse_walsh_hadamard, walsh_hadamard, xor_convolution};
pub use convolution_generic::{walsh_hadamard_generic, xor_convolution_generic};
pub use convolution_mod::{inverse_walsh_hadamard_mod, walsh_hadamard_mod, xor_convolution_mod};
pub use increment_trie::IncrementTrie;
pub use masks::{bits_of, k_subsets, submasks, supermasks};
pub use min_pair::MinXorPair;
pub use pairs::XorPairs;
pub use range_basis::RangeBasis;
pub use range_trie::RangeTrie;
pub use rollback_basis::RollbackBasis;
pub use small_basis::SmallBasis;
pub use spanning_tree::{XorTree, xor_spanning_tree};
pub use subset_convolution::{
    subset_convolution, subset_convolution_mod, subset_exp, subset_exp_mod, subset_exp_with,
    subset_log, subset_log_mod,
};
pub use sums::{pair_xor_sum, prefix_xor, range_xor, xor_sum};
pub use trie::XorTrie;
pub use walks::XorWalks;
pub use weighted_basis::WeightedBasis;
pub use wide_basis::WideBasis;
pub use witness_basis::WitnessBasis;
pub use zeta::{
    and_convolution, and_convolution_mod, fold_subsets, fold_supersets, or_convolution,
    or_convolution_mod, subset_mobius, subset_zeta, superset_mobius, superset_zeta,
};
