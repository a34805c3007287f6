//! Tests of `cp_kit::game`.

mod dyadic;
mod experiment;
mod graph;
mod partisan;
mod scoring;
mod state;
#[path = "../support/mod.rs"]
mod support;
mod weighted;
