//! Tests of `cp_kit::game`.

mod experiment;
mod graph;
mod scoring;
mod state;
mod weighted;
