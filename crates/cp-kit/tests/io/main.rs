//! Tests of `cp_kit::io`.

mod reader;
mod refusals;
mod writer;
