//! Rust source as tokens: its paths, its imports, its `impl` headers and the crates that it names.
//!
//! A token is known by its position in its file, which is called `at` throughout. A piece of code
//! is a range of such positions.

mod crate_names;
mod impls;
mod nesting;
mod passive;
mod paths;
mod source;
mod words;

pub(crate) use crate_names::CrateNames;
pub(crate) use impls::{ImplHeader, head_of_type};
pub(crate) use nesting::{on_large_stack, too_deep};
pub(crate) use passive::is_passive;
pub(crate) use paths::{Binding, DOLLAR_CRATE, Import, RustPath, captured_names, imports};
pub(crate) use source::{Source, SourcePlace, SyntaxError, TokenKind, clean};
pub(crate) use words::{LINKED, is_built_in, is_std_crate, is_std_macro};
