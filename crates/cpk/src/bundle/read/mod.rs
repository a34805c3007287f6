//! From files to a [`Program`]: the solution and every library crate that it may need.

mod attributes;
mod cfg;
mod crate_names;
mod edition;
pub(super) mod expansion;
pub(super) mod fastout;
pub(super) mod graph;
pub(super) mod impls;
mod includes;
mod items;
mod load;
pub(super) mod paths;
pub(super) mod program;
pub(super) mod source;

pub(super) use load::load;
