//! Tests of what spans the crates.

mod index;
mod links;
#[cfg(unix)]
mod shown_commands;
mod source_problems;
mod support;
