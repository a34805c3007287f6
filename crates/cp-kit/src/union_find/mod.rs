//! Union-find in its many forms.

mod plain;

pub use plain::UnionFind;
