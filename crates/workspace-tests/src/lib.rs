//! Runs the Rust blocks of `README.md` and `docs/*.md`, and the kit's examples, as doctests.
//!
//! In this crate's edition all doctests become one program. In the kit's, each is built alone.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/documented.rs"));
