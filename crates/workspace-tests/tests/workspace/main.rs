//! Tests of what spans the crates.

mod index;
mod links;
mod pasting;
#[cfg(unix)]
mod shown_commands;
mod source_problems;
mod support;
