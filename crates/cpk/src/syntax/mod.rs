//! Rust source as tokens: its paths, its imports, and the crates that it names.

mod crate_names;
mod nesting;
mod paths;
mod source;

pub(crate) use crate_names::{CrateNames, is_built_in};
pub(crate) use nesting::too_deep;
pub(crate) use paths::{Binding, DOLLAR_CRATE, Import, Path, imports};
pub(crate) use source::{Place, Source, SyntaxError, TokenKind, clean};
