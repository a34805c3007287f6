//! `cpk bundle`

mod crates;
mod extremes;
mod guards;
mod hard_code;
mod judges;
mod layouts;
mod macros;
mod public_crates;
mod random;
mod set_ups;
mod unnamed_modules;

use crate::support::{Ran, Scratch, repository};
use std::process::Command;

/// Writes the files of an archive, in which a line `==== PATH` starts each.
fn unpack(archive: &str) -> Scratch {
    let scratch = Scratch::empty();
    for file in archive.split("==== ").skip(1) {
        let (path, text) = file.split_once('\n').unwrap();
        scratch.write(path, text);
    }
    scratch
}

/// A workspace with a library `kit`, and the lone file `a.rs`.
fn with_library(library: &str, solution: &str) -> Scratch {
    let scratch = Scratch::empty();
    scratch.write("Cargo.toml", "[workspace]\nresolver = \"2\"\nmembers = [\"kit\"]\n");
    scratch.write("kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"\n");
    scratch.write("kit/src/lib.rs", library).write("a.rs", solution);
    scratch
}

/// Adds a judge to the workspace, or changes these keys of a built-in one.
fn set_judge(scratch: &Scratch, name: &str, keys: &str) {
    scratch.append("Cargo.toml", &format!("[workspace.metadata.cpk.judges.{name}]\n{keys}\n"));
}

/// Checks that `ran` made a bundle that prints `expected` in the 2024 edition.
fn prints(ran: Ran, expected: &str) -> Ran {
    let ran = ran.exits(0);
    assert_eq!(output_of(&ran.stdout, "2024", ""), expected);
    ran
}

/// Runs cpk in this repository's workspace, which has the kit and the locked crates.
pub(super) fn in_repository(args: &[&str]) -> Ran {
    Ran::of(Command::new(env!("CARGO_BIN_EXE_cpk")).args(args).current_dir(repository()))
}

/// Bundles a lone file with this repository's crates.
fn bundle_file(source: &str, options: &[&str]) -> Ran {
    let scratch = Scratch::empty();
    let path = scratch.write("main.rs", source).path("main.rs");
    in_repository(&[&["bundle", path.to_str().unwrap()], options].concat())
}

/// What a source file prints for `input`, compiled by a bare rustc.
pub(super) fn output_of(source: &str, edition: &str, input: &str) -> String {
    let scratch = Scratch::empty();
    scratch.write("main.rs", source).write("input", input);
    let mut rustc = Command::new("rustc");
    rustc.arg(scratch.path("main.rs")).args(["--edition", edition, "--out-dir"]);
    Ran::of(rustc.arg(scratch.path(""))).exits(0);
    let input = std::fs::File::open(scratch.path("input")).unwrap();
    Ran::of(Command::new(scratch.path("main")).stdin(input)).exits(0).stdout
}
