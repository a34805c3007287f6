//! Tests that drive the real `cpk` binary.

mod add_case;
mod case_files;
mod comparer;
mod fixtures;
mod help;
mod limits;
mod list;
mod problems;
mod referees;
mod run;
mod stress;
#[allow(dead_code)]
mod support;
mod watch;
