//! Union-find in its many forms.
//!
//! | Need | Use |
//! |---|---|
//! | Merge sets and ask which belong together | [`UnionFind`] |
//! | A sum, minimum or list for each set | [`DataUnionFind`] |
//! | Claims such as "a - b = 5" or "a and b differ" | [`PotentialUnionFind`] over a [`Group`] |
//! | Take back the latest merges | [`RollbackUnionFind`] |
//! | Ask about any earlier time | [`HistoryUnionFind`] |
//! | Also merge into any earlier version | [`PersistentUnionFind`] |
//! | Elements that are names, points or huge numbers | [`KeyedUnionFind`] |
//! | Merge `a + i` with `b + i` along whole ranges | [`RangeUnionFind`] |
//! | Remove any edge, with all questions known in advance | [`DynamicConnectivity`] |

mod data;
mod dynamic;
mod group;
mod history;
mod keyed;
mod persistent;
mod plain;
mod potential;
mod range;
mod rollback;

pub use data::DataUnionFind;
pub use dynamic::{Components, DynamicConnectivity};
pub use group::{Additive, Group, Modular, Parity, Xor};
pub use history::HistoryUnionFind;
pub use keyed::KeyedUnionFind;
pub use persistent::PersistentUnionFind;
pub use plain::UnionFind;
pub use potential::{Claim, PotentialUnionFind};
pub use range::RangeUnionFind;
pub use rollback::RollbackUnionFind;
