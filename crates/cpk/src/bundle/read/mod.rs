//! From files to an [`ItemTree`]: the solution and every library crate that it may need.

mod attributes;
mod captures;
pub(super) mod cfg;
mod demand;
mod edition;
mod expansion;
mod externs;
pub(super) mod fastout;
mod includes;
mod items;
mod load;
mod macro_rules;

pub(super) use load::{Extent, load, solution_names};
