//! XOR and linear algebra over F2.
//!
//! | Need | Use |
//! |---|---|
//! | XOR of a slice, of its prefixes, of a range of integers | [`xor_sum`], [`prefix_xor`], [`range_xor`] |
//! | Sum of `a[i] ^ a[j]` over all pairs | [`pair_xor_sum`] |
//! | XORs of subsets: membership, least, greatest, k-th, union, intersection | [`XorBasis`] |
//! | Which values XOR to a target | [`WitnessBasis`] |
//! | XORs of subsets of a range of an array | [`RangeBasis`] |
//! | XOR with one member of a changing multiset | [`XorTrie`] |
//! | `c[i ^ j] += a[i] * b[j]` | [`xor_convolution`], [`xor_convolution_mod`] |
//! | The transform behind it | [`walsh_hadamard`], [`walsh_hadamard_mod`] and their inverses |
//! | Rank, solutions and kernel of equations modulo 2 | [`BitMatrix`], with rows of [`BitVector`] |

mod basis;
mod bit_matrix;
mod bit_vector;
mod butterflies;
mod convolution;
mod convolution_mod;
mod echelon;
mod range_basis;
mod simd;
mod sums;
mod trie;
mod witness_basis;

pub use basis::XorBasis;
pub use bit_matrix::{BitMatrix, Solutions};
pub use bit_vector::BitVector;
pub use convolution::{inverse_walsh_hadamard, walsh_hadamard, xor_convolution};
pub use convolution_mod::{inverse_walsh_hadamard_mod, walsh_hadamard_mod, xor_convolution_mod};
pub use range_basis::RangeBasis;
pub use sums::{pair_xor_sum, prefix_xor, range_xor, xor_sum};
pub use trie::XorTrie;
pub use witness_basis::WitnessBasis;
