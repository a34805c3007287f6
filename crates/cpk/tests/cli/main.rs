//! Tests that drive the real `cpk` binary.

mod problems;
mod stress;
#[allow(dead_code)]
mod support;
