//! Union-find in its many forms.
//!
//! | Need | Use |
//! |---|---|
//! | Merge sets and ask which belong together | [`UnionFind`] |
//! | A sum, minimum or list for each set | [`DataUnionFind`] |
//! | Claims such as "a - b = 5" or "a and b differ" | [`PotentialUnionFind`] over a [`Group`] |
//! | Take back the latest merges | [`RollbackUnionFind`] |
//! | The same with a value for each set, or with claims | [`RollbackDataUnionFind`], [`RollbackPotentialUnionFind`] |
//! | Ask about any earlier time | [`HistoryUnionFind`] |
//! | Also merge into any earlier version | [`PersistentUnionFind`] |
//! | Every set that ever exists, as a tree and as ranges | [`MergeTree`] |
//! | Move one element to another set, or remove it | [`MovableUnionFind`] |
//! | The next unused index or number | [`UnusedIndices`], [`UsedRanges`] |
//! | Elements that are names, points or huge numbers | [`KeyedUnionFind`] |
//! | Merge `a + i` with `b + i` along whole ranges | [`RangeUnionFind`] |
//! | A minimum spanning forest as edges are added | [`MinimumSpanningForest`] |
//! | Bridges as edges are added | [`TwoEdgeConnectivity`] |
//! | Remove any edge, with all questions known in advance | [`DynamicConnectivity`] |
//! | The same for any state that can be undone | [`Timeline`] or [`solve_spans`], over a [`Rollback`] |
//! | Such a state in each version, or at each vertex of a tree | [`VersionTree`], [`walk_tree`] |
//! | Undo its oldest change, or the one of greatest priority | [`UndoQueue`], [`UndoHeap`] |
//! | Undo for an array or a value of your own | [`RollbackVec`], [`Snapshot`] |

mod data;
mod dynamic;
pub(crate) mod group;
mod history;
mod keyed;
mod merge_tree;
mod movable;
mod persistent;
pub(crate) mod plain;
pub(crate) mod potential;
mod range;
mod rollback;
mod rollback_data;
pub(crate) mod rollback_potential;
mod rollback_vec;
mod spanning_forest;
mod spans;
mod timeline;
mod tree_walk;
pub(crate) mod two_edge;
pub(crate) mod undo;
mod undo_heap;
mod undo_queue;
mod unused;
mod used_ranges;
mod versions;

pub use data::DataUnionFind;
pub use dynamic::{Components, DynamicConnectivity};
pub use group::{Additive, Claim, Group, Modular, Parity, Xor};
pub use history::HistoryUnionFind;
pub use keyed::KeyedUnionFind;
pub use merge_tree::MergeTree;
pub use movable::MovableUnionFind;
pub use persistent::PersistentUnionFind;
pub use plain::UnionFind;
pub use potential::PotentialUnionFind;
pub use range::RangeUnionFind;
pub use rollback::RollbackUnionFind;
pub use rollback_data::RollbackDataUnionFind;
pub use rollback_potential::RollbackPotentialUnionFind;
pub use rollback_vec::RollbackVec;
pub use spanning_forest::MinimumSpanningForest;
pub use spans::solve_spans;
pub use timeline::Timeline;
pub use tree_walk::walk_tree;
pub use two_edge::TwoEdgeConnectivity;
pub use undo::{Rollback, Snapshot};
pub use undo_heap::UndoHeap;
pub use undo_queue::UndoQueue;
pub use unused::UnusedIndices;
pub use used_ranges::UsedRanges;
pub use versions::VersionTree;
