//! Tests that drive the real `cpk` binary.

mod add_case;
mod bundle;
mod case_files;
mod comparer;
mod dependencies;
mod fixtures;
mod help;
mod init;
mod limits;
mod list;
mod listen;
mod new;
mod problems;
mod referees;
mod run;
mod snippet;
mod stress;
mod support;
mod update_kit;
mod watch;
