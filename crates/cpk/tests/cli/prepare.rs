//! `cpk prepare`

use crate::init::snapshot;
use crate::support::{Ran, Scratch};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// A library of its own, and a judge whose `num-integer` has dependencies and a build script.
fn workspace() -> Scratch {
    let scratch = Scratch::workspace();
    let root = scratch.read("Cargo.toml").replace("\"problems/*\"", "\"crates/*\", \"problems/*\"");
    scratch.write("Cargo.toml", root).append(
        "Cargo.toml",
        "[workspace.dependencies]\nmine.path = \"crates/mine\"
[workspace.metadata.cpk.judges.club]\nrustc = \"1.89\"\nedition = 2021
crates.num-integer.version = \"0.1.46\"
[workspace.metadata.cpk.judges.closed]\nrustc = \"1.89\"\nedition = 2021
crates.absent-from-every-registry.version = \"1.0.0\"",
    );
    scratch.write("crates/mine/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2021\"");
    scratch.write("crates/mine/src/lib.rs", "pub fn six() -> u8 { 6 }");
    scratch.write("problems/.gitkeep", "");
    scratch
}

/// Every compiled library, with the time at which it was written.
fn libraries(scratch: &Scratch) -> BTreeSet<(PathBuf, std::time::SystemTime)> {
    let target = scratch.path("target");
    let paths = snapshot(&target).into_keys().filter(|it| it.extension() == Some("rlib".as_ref()));
    paths.map(|it| (it.clone(), target.join(it).metadata().unwrap().modified().unwrap())).collect()
}

#[test]
fn afterwards_a_problem_needs_no_network_and_compiles_only_itself() {
    let scratch = workspace();
    scratch.cpk(&["prepare", "--judge=club", "--only=num-integer"]).exits(0).says("2 crates");
    let before = libraries(&scratch);
    assert!(before.iter().any(|(path, _)| path.to_string_lossy().contains("num_traits")));

    let source = "fn main() { print!(\"{}\", num_integer::gcd(mine::six(), 4)) }";
    scratch.problem("p", "judge = \"club\"", source).case("p", "sample-1", "", "2");
    for command in [&["test", "p"][..], &["test", "p", "--checked"], &["bundle", "p"]] {
        Ran::of(scratch.command("", command).env("CARGO_NET_OFFLINE", "true")).exits(0);
        assert_eq!(libraries(&scratch), before, "{command:?}");
    }
}

#[test]
fn what_cannot_be_prepared_is_named_and_the_rest_is_built() {
    let scratch = workspace();
    scratch.cpk(&["prepare", "--judge=nowhere"]).exits(2).says("there is no judge");
    scratch.cpk(&["prepare", "--judge=club", "--only=num"]).exits(2).says("club has no \"num\"");
    let options = ["prepare", "--judge=closed", "--only=absent-from-every-registry"];
    let ran = Ran::of(scratch.command("", &options).env("CARGO_NET_OFFLINE", "true")).exits(2);
    ran.says("cannot prepare absent-from-every-registry").says("1 crate for closed; 1 failed");

    scratch.write("crates/mine/src/lib.rs", "pub fn six() -> u8 { \"6\" }");
    scratch.cpk(&["prepare", "--only=mine"]).exits(2).says("mismatched types");
}

#[test]
#[ignore = "it downloads crates"]
fn a_new_problem_needs_no_network_for_the_crates_that_it_only_lists() {
    let (scratch, home) = (crate::init::personal(), Scratch::empty());
    let usual = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let usual = usual.unwrap_or(std::env::home_dir().unwrap().join(".cargo"));
    home.write("config.toml", std::fs::read(usual.join("config.toml")).unwrap_or_default());
    std::fs::remove_file(scratch.path("Cargo.lock")).unwrap();
    let cpk = |args: &[&str], is_offline: bool| {
        let mut cpk = scratch.command("", args);
        cpk.env("CARGO_HOME", home.path("")).env("CARGO_TARGET_DIR", scratch.path("target"));
        Ran::of(cpk.env("CARGO_NET_OFFLINE", is_offline.to_string())).exits(0)
    };
    cpk(&["prepare", "--judge=codeforces", "--only=cp-kit"], false);
    cpk(&["new", "p", "--judge=codeforces"], true);
    scratch.case("p", "a", "2\n1 2\n", "3");
    cpk(&["test", "p"], true);
}
