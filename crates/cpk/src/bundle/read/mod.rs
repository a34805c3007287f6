//! From files to a [`Program`]: the solution and every library crate that it may need.

mod attributes;
pub(super) mod cfg;
mod crate_names;
mod edition;
mod expansion;
pub(super) mod fastout;
pub(super) mod impls;
mod includes;
mod items;
mod load;
mod macro_rules;
pub(super) mod program;

pub(super) use load::{load, solution_names};
