//! Grundy values of impartial games.

mod mex;

pub use mex::mex;
