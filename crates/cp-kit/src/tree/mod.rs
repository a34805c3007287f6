//! Trees, as far as games and hashing need them. Nothing recurses, so any depth works.
//!
//! | Need | Use |
//! |---|---|
//! | Parents, depths, subtree sizes, an order for tree DP | [`RootedTree`] |
//! | A longest path, by edges or by weight | [`diameter`], [`weighted_diameter`] |
//! | The middle of the tree | [`centres`] |
//! | Lowest common ancestors and distances in O(1) | [`Lca`] |
//! | Which subtrees, or which trees, are isomorphic | [`IsomorphismClasses`] |

mod diameter;
mod isomorphism;
mod lca;
mod rooted;

pub use diameter::{Diameter, centres, diameter, weighted_diameter};
pub use isomorphism::IsomorphismClasses;
pub use lca::Lca;
pub use rooted::RootedTree;
