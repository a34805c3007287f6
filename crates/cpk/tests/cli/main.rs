//! Tests that drive the real `cpk` binary.

mod problems;
#[allow(dead_code)]
mod support;
