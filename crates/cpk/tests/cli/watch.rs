//! `cpk test --watch`

use crate::fixtures::{Running, WAITS, eventually};
use crate::support::{SUM, Scratch};
use std::fs::{self, File};

/// Starts `cpk test IDS --watch`, which prints to the file `log`.
fn watch(scratch: &Scratch, ids: &[&str]) -> Running {
    let log = File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command("", &[&["test"], ids, &["--watch"]].concat());
    command.env("TMPDIR", scratch.path("")).stderr(log.try_clone().unwrap()).stdout(log);
    Running(command.spawn().unwrap())
}

/// Makes `folder` the package `far`, and returns the lines that depend on it.
fn as_far(folder: &Scratch) -> String {
    folder.write("Cargo.toml", "[package]\nname = 'far'\nedition = '2021'\n");
    format!("[dependencies]\nfar.path = '{}'", folder.path("").display())
}

#[test]
fn every_save_brings_a_run_even_during_one() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "time-limit-ms = 120000", WAITS).case("p", "a", "1 2", "3");
    let _cpk = watch(&scratch, &["p"]);
    let wait_for = |text: &str| eventually(text, || scratch.read("log").contains(text));

    eventually("the first run starts", || scratch.path("started").exists());
    // As editors do it: a new file takes the old one's place.
    scratch.write("saved.rs", SUM);
    fs::rename(scratch.path("saved.rs"), scratch.path("problems/p/src/main.rs")).unwrap();
    scratch.write("go", "");
    wait_for("0 passed, 1 failed");
    wait_for("1 passed, 0 failed");

    scratch.case("p", "b", "2 2", "4");
    wait_for("2 passed, 0 failed");
    scratch.write("problems/p/src/main.rs", "fn main( {}");
    wait_for("main.rs does not compile");
    scratch.problem("p", "typo = 1", SUM);
    wait_for("unknown field `typo`");
    scratch.case("p", "c", "0", "0").problem("p", "", SUM);
    wait_for("3 passed, 0 failed");
}

#[test]
fn a_path_dependency_outside_the_workspace_is_watched() {
    let (scratch, outside) = (Scratch::workspace(), Scratch::empty());
    outside.write("src/lib.rs", "pub const N: u8 = ;");
    let dependency = as_far(&outside);
    scratch.problem("p", &dependency, "fn main() { println!(\"{}\", far::N); }");
    let _cpk = watch(scratch.case("p", "a", "", "3"), &["p"]);
    let wait_for = |text: &str| eventually(text, || scratch.read("log").contains(text));

    wait_for("does not compile");
    outside.write("src/lib.rs", "pub const N: u8 = 2;");
    wait_for("first difference");
    outside.write("src/lib.rs", "pub const N: u8 = 3;");
    wait_for("1 passed, 0 failed");
}

#[test]
fn a_dependency_that_is_mended_during_the_first_run_brings_another() {
    let (scratch, outside) = (Scratch::workspace(), Scratch::empty());
    outside.write("src/lib.rs", "pub mod deep { pub mod n; }");
    outside.write("src/deep/n.rs", "pub const N: u8 = ;");
    let dependency = as_far(&outside);
    scratch.problem("p", &dependency, "fn main() { println!(\"{}\", far::deep::n::N); }");
    scratch.problem("slow", "time-limit-ms = 120000", WAITS).case("slow", "a", "", "never");
    let _cpk = watch(scratch.case("p", "a", "", "3"), &[]);

    eventually("the first run starts", || scratch.path("started").exists());
    // Written in place, so no folder changes.
    outside.write("src/deep/n.rs", "pub const N: u8 = 3;");
    scratch.write("go", "");
    eventually("a second run", || scratch.read("log").contains("1 passed, 1 failed"));
}
