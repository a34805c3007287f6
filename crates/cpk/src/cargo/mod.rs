//! Cargo, rustc and rustfmt. No other module starts them, or reads what they print.
//!
//! - [`toolchain`] chooses a compiler, and [`command`] starts a cargo.
//! - [`manifest`] and [`project`] say what a package and a workspace hold.
//! - [`names`] says which crate a name means. A [`request`] for crates resolves to a [`graph`].
//! - [`build`] builds a workspace's programs in a [`way`], and [`as_judge`] compiles one file as one
//!   of the [`judges`] does.

mod as_judge;
mod build;
mod command;
mod dep_info;
mod diagnostics;
mod freshness;
mod graph;
mod judge_crates;
mod judges;
mod manifest;
mod names;
mod prepare;
mod probe;
mod project;
mod request;
mod rustfmt;
mod stand_in;
mod toolchain;
mod way;

pub(crate) use as_judge::{Compiled, FILE, JudgeBuild};
pub(crate) use build::{Binary, Build, Warning, build, code_around};
pub(crate) use command::{complaint, update_lock_file};
pub(crate) use diagnostics::{Diagnostics, code, more_errors, with_calls};
pub(crate) use graph::{CrateInfo, Dependency, Graph};
pub(crate) use judges::{DEFAULT_JUDGE, OnlineJudge, System};
pub(crate) use manifest::{MANIFEST, Manifest, manifest_folder};
pub(crate) use names::{Offer, offers};
pub(crate) use probe::probe;
pub(crate) use project::Project;
pub(crate) use request::{Features, Request};
pub(crate) use rustfmt::formatted;
pub(crate) use toolchain::Compiler;
pub(crate) use way::Way;
