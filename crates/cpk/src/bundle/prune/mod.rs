//! Decides which items a bundle needs, and how their paths must change.

mod code;
mod expose;
mod globs;
mod reach;
mod references;
mod relink;
mod resolve;
mod scan;
mod traits;
mod triggers;

pub(super) use reach::{Kept, prune};
