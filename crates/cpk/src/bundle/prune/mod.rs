//! Decides which items a bundle needs, and how their paths must change.

mod expose;
mod reach;
mod references;
mod relink;
mod resolve;
mod scan;
mod triggers;

pub(super) use reach::{Kept, prune};
