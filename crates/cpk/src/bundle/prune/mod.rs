//! Decides which items a bundle needs, and how their paths must change.

mod code;
mod doubts;
mod expose;
mod facts;
mod globs;
mod lookup;
mod reach;
mod references;
mod relink;
mod resolve;
mod scan;
mod traits;
mod triggers;

pub(super) use doubts::{Doubt, Subject};
pub(super) use reach::{Kept, prune};
pub(super) use resolve::Resolver;

/// The smallest piece of a library that is left out when nothing needs it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) enum Pruning {
    #[default]
    Methods,
    Items,
    Modules,
    Crates,
}

impl Pruning {
    pub(super) const COARSER: [Self; 3] = [Self::Items, Self::Modules, Self::Crates];
}

/// Completes "the bundle keeps …".
impl std::fmt::Display for Pruning {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Methods => "only what it needs",
            Self::Items => "every method of the types and traits that it uses",
            Self::Modules => "whole modules",
            Self::Crates => "whole crates",
        })
    }
}
