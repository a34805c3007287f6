//! Algorithms for programming contests, one module a topic.
//!
//! The kit uses only `std` and compiles with rustc 1.75 in editions 2018 to 2024, so any part
//! of it can go into a submission. Indices start at 0 and ranges are half-open. A call outside
//! its documented constraints panics with the broken constraint in the message.

pub mod game;
pub mod grundy;
pub mod io;
pub mod mitm;
pub mod tree;
pub mod union_find;
pub mod xor;
pub mod zobrist;

mod position_map;
mod seed;
