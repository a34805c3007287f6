//! A build is the same whatever the user's set-up of cargo.

use crate::fixtures::{printing, verdicts};
use crate::support::{Ran, Scratch};
use std::process::Command;

/// It is right only as a judge builds it, and so is its library. Both get a warning.
fn wrapping() -> Scratch {
    let scratch = Scratch::workspace();
    let main = r#"fn main() {
        let (unused, one) = (0, std::env::args().count() as u8);
        let is_plain = !cfg!(debug_assertions) && cfg!(panic = "unwind");
        println!("{} {} {is_plain}", one + 255, near::next(254 + one));
    }"#;
    scratch.problem("p", "[dependencies]\nnear.path = '../../near'", main);
    scratch.case("p", "a", "", "0 0 true");
    scratch.write("near/Cargo.toml", "[package]\nname = 'near'\nedition = '2021'\n");
    scratch.write("near/src/lib.rs", "fn unused() {}\npub fn next(n: u8) -> u8 { n + 1 }");
    scratch
}

fn cargo(scratch: &Scratch, args: &[&str]) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(args).current_dir(scratch.path(""));
    Ran::of(cargo.env("CARGO_TARGET_DIR", scratch.path("target")))
}

#[test]
fn no_setting_changes_a_verdict_or_stops_a_test() {
    let scratch = wrapping();
    for settings in [
        "build.target = 'no-such-target'",
        "build.target = ['wasm32-unknown-unknown', 'i686-unknown-linux-gnu']",
        "build.rustflags = ['-D', 'warnings', '-C', 'overflow-checks', '-Cdebug_assertions=y']",
        "build.rustflags = '--deny=unused --codegen panic=abort -Funused'",
        "target.'cfg(all())' = { rustflags = ['-Coverflow-checks=on'], runner = 'false' }",
        "profile.release = { overflow-checks = true, debug-assertions = true, panic = 'abort' }",
        "profile.release.package = { p.overflow-checks = true, near.overflow-checks = true }",
        "profile.release.package.'*'.debug-assertions = true",
        "build = { warnings = 'deny', build-dir = 'elsewhere', incremental = true }",
        "term = { verbose = true, color = 'always', progress = { when = 'always', width = 80 } }",
        "alias.build = 'check'\nnet.offline = true",
    ] {
        let ran = scratch.write(".cargo/config.toml", settings).cpk(&["test", "--json"]);
        assert_eq!(verdicts(&ran), ["a AC"], "{settings}{ran}");
    }
    for (variable, value) in [
        ("RUSTFLAGS", "-Dwarnings -Coverflow-checks=on"),
        ("CARGO_ENCODED_RUSTFLAGS", "-C\x1fdebug-assertions"),
        ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true"),
        ("CARGO_BUILD_TARGET", "no-such-target"),
    ] {
        Ran::of(scratch.command("", &["test"]).env(variable, value)).exits(0);
    }
}

#[test]
fn checks_that_are_asked_for_cannot_be_turned_off() {
    let scratch = wrapping();
    let off = "build.rustflags = ['-Coverflow-checks=off']
profile.release.package.p.overflow-checks = false";
    scratch.write(".cargo/config.toml", off);
    scratch.cpk(&["test", "--checked"]).exits(1).says("main.rs:4").says("with overflow");
    scratch
        .case("p", "a", "", "256")
        .cpk(&["test"])
        .exits(1)
        .says("with overflow checks, a panics");
}

#[test]
fn only_the_workspaces_manifest_lowers_the_optimisation() {
    let scratch = Scratch::workspace();
    let script = r#"fn main() { println!("cargo:rustc-env=LEVEL={}", std::env::var("OPT_LEVEL").unwrap()) }"#;
    let main = r#"fn main() { print!("{} {}", env!("LEVEL"), cfg!(mine)) }"#;
    scratch.problem("p", "", main).write("problems/p/build.rs", script).case("p", "a", "", "");
    scratch.write(
        ".cargo/config.toml",
        "profile.release = { opt-level = 1, package.p.opt-level = 2 }\nbuild.rustflags = ['--cfg', 'mine']",
    );
    assert_eq!(scratch.cpk(&["run", "p"]).exits(0).stdout, "0 true");
    scratch.write("Cargo.toml", scratch.read("Cargo.toml").replace("opt-level = 0", ""));
    assert_eq!(scratch.cpk(&["run", "p"]).exits(0).stdout, "3 true");
}

#[test]
fn what_cargo_built_under_a_setting_is_not_trusted() {
    let host = Ran::of(Command::new("rustc").arg("--print=host-tuple")).stdout;
    let target = format!("build.target = '{}'", host.trim());
    for (file, settings) in [
        ("config", &*target),
        ("included", &target),
        ("config", "build.dep-info-basedir = 'problems'"),
    ] {
        let scratch = Scratch::workspace();
        scratch.problem("p", "", "mod part; fn main() { print!(\"{}\", part::N) }");
        scratch.write("problems/p/src/part.rs", "pub const N: u8 = 1;").case("p", "a", "", "1");
        scratch.write(".cargo/config.toml", "include = ['included.toml']");
        scratch.write(&format!(".cargo/{file}.toml"), settings);
        cargo(&scratch, &["build", "--release"]).exits(0);
        scratch.cpk(&["test"]).exits(0);
        crate::freshness::write_as_old(&scratch, "problems/p/src/part.rs", "pub const N: u8 = 2;");
        scratch.cpk(&["test"]).exits(1).says("WA");
    }
}

#[test]
fn each_way_of_building_keeps_its_own_program() {
    let scratch = wrapping();
    scratch.case("p", "a", "", "256").cpk(&["test"]).exits(1).says("with overflow checks");
    let program = scratch.path("target/release/p").with_extension(std::env::consts::EXE_EXTENSION);
    let plain = std::fs::read(&program).unwrap();
    Ran::of(&mut Command::new(&program)).exits(0);
    scratch.cpk(&["run", "p", "--backtrace"]).exits(0);
    scratch.cpk(&["run", "p", "--checked"]).exits(1);
    assert!(std::fs::read(&program).unwrap() == plain);
}

#[test]
fn a_backtrace_has_the_solutions_lines() {
    let scratch = wrapping();
    scratch.write("problems/p/src/main.rs", "\n\n\nfn main() { near::next(1); }");
    scratch.write("near/src/lib.rs", "pub fn next(_: u8) -> u8 { panic!() }");
    scratch.write(".cargo/config.toml", "profile.release.strip = true");
    scratch.cpk(&["run", "p"]).exits(1).never_says("main.rs:4:");
    scratch.cpk(&["run", "p", "--backtrace"]).exits(1).says("main.rs:4:");
}

#[test]
fn a_judges_cfg_name_gets_no_warning_and_a_slip_does() {
    let main = "fn main() { print!(\"{}\", cfg!(ONLINE_JUDGE) || cfg!(atcoder)) }";
    let scratch = Scratch::workspace();
    scratch.append("Cargo.toml", "[workspace.metadata.cpk.judges.kattis]\ncfg = ['club']");
    scratch.problem("p", "", &main.replace("atcoder", "club")).case("p", "a", "", "false");
    scratch.cpk(&["test"]).exits(0).never_says("warning");
    scratch.problem("p", "", &main.replace("atcoder", "atcodr"));
    scratch.cpk(&["test"]).exits(0).says("`atcodr`").never_says("name: `ONLINE_JUDGE`");
}

#[test]
fn a_stray_folder_gets_advice_and_stops_no_bundle() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", &printing("1")).case("p", "a", "", "1");
    scratch.write("problems/old/notes.txt", "");
    for command in [&["test", "p"][..], &["prepare"]] {
        scratch.cpk(command).exits(2).says("old has no Cargo.toml").says("move it elsewhere");
    }
    let mut bundle = scratch.command("", &["bundle", "p"]);
    Ran::of(bundle.env("XDG_CACHE_HOME", scratch.path("cache"))).exits(0).says("1 case passed");
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_that_a_build_starts_outlives_cpk() {
    let script = r#"use std::process::{Command, Stdio};
    fn main() {
        let waits = "for _ in $(seq 6000); do [ -e go ] && exec touch served; sleep 0.02; done";
        Command::new("sh").args(["-c", waits]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    }"#;
    let scratch = Scratch::workspace();
    scratch.problem("p", "", "fn main() {}").write("problems/p/build.rs", script);
    scratch.case("p", "a", "", "").cpk(&["test"]).exits(0);
    scratch.write("problems/p/go", "");
    crate::fixtures::eventually("the server answers", || {
        scratch.path("problems/p/served").exists()
    });
}
