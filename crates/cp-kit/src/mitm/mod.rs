//! Meet in the middle: search two halves apart and join them, in the square root of the time.
//!
//! | Item | Answers | Items |
//! |---|---|---|
//! | [`count_subset_sums`] | How many subsets have this sum? | 60 |
//! | [`SubsetSums`] | How many in a range, the best under a cap, the closest, with k items, which? | 48 |
//! | [`knapsack`](fn@knapsack) | The most value within a capacity, and the items | 44 |
//! | [`subset_sums`], [`subset_sums_by_size`] | One half's sums, sorted | 24 |
//! | [`enumerate_half`] | One half's states, with any choices a step | |
//! | [`count_equal_pairs`], [`join_halves`] | Which states of two halves match? | |
//! | [`bidirectional_bfs`], [`bidirectional_bfs_directed`] | A shortest path between two states | |

mod bidirectional;
mod count;
mod halves;
mod knapsack;
mod queries;
mod residues;
mod sieve;
mod sorted_sums;

pub use bidirectional::{bidirectional_bfs, bidirectional_bfs_directed};
pub use count::{MAX_ITEMS, count_subset_sums};
pub use halves::{MAX_HALF_STATES, count_equal_pairs, enumerate_half, join_halves};
pub use knapsack::{MAX_KNAPSACK_ITEMS, Packing, knapsack};
pub use queries::SubsetSums;
pub use sorted_sums::{MAX_HALF_ITEMS, subset_sums, subset_sums_by_size};
