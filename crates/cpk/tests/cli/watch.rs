//! `cpk watch` and `cpk test --watch`

use crate::fixtures::{Running, WAITS, eventually, printing};
use crate::support::{SUM, Scratch};
use std::fs::{self, File};

/// Starts `cpk test IDS --watch`, which prints to the file `log`.
fn watch(scratch: &Scratch, ids: &[&str]) -> Running {
    logged(scratch, &[&["test"], ids, &["--watch"]].concat())
}

fn logged(scratch: &Scratch, args: &[&str]) -> Running {
    let log = File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command("", args);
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

/// Waits for a finished run of `cpk watch` that has all these `texts`, and returns its screen.
#[track_caller]
fn screen(scratch: &Scratch, texts: &[&str]) -> String {
    let find = || {
        let log = scratch.read("log");
        let mut screens =
            log.split_inclusive("Ctrl-C stops\n").filter(|it| it.ends_with("stops\n"));
        screens.find(|screen| texts.iter().all(|text| screen.contains(text))).map(String::from)
    };
    eventually(&texts.join(", "), || find().is_some());
    find().unwrap()
}

#[test]
fn the_problem_that_was_saved_last_is_tested_even_if_it_is_new() {
    let scratch = Scratch::workspace();
    scratch.write("crates/near/Cargo.toml", "[package]\nname = 'near'\nedition = '2021'\n");
    scratch.write("crates/near/src/lib.rs", "pub const N: u8 = 1;");
    let _cpk = logged(&scratch, &["watch"]);
    screen(&scratch, &[]);

    scratch.case("one", "a", "1 2", "3").problem("one", "", SUM);
    screen(&scratch, &["one", "1 passed, 0 failed"]);
    let (near, solution) = (
        "[dependencies]\nnear.path = '../../crates/near'",
        "fn main() { print!(\"{}\", near::N) }",
    );
    scratch.case("two", "a", "", "2").problem("two", near, solution);
    screen(&scratch, &["two", "0 passed, 1 failed"]);
    scratch.write("crates/near/src/lib.rs", "pub const N: u8 = 2;");
    screen(&scratch, &["two", "1 passed, 0 failed"]);
    scratch.case("one", "b", "2 2", "4");
    screen(&scratch, &["one", "2 passed, 0 failed"]);
    scratch.problem("two", "typo = 1", SUM);
    screen(&scratch, &["two", "unknown field `typo`"]);
    scratch.write("problems/one/src/main.rs", printing("4"));
    screen(&scratch, &["one", "1 passed, 1 failed: a"]);
}

#[test]
fn a_save_stops_the_run_before_it() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "time-limit-ms = 3600000", WAITS).case("p", "a", "1 2", "3");
    let _cpk = logged(&scratch, &["watch", "p"]);
    eventually("the first run starts", || scratch.path("started").exists());
    scratch.write("problems/p/src/main.rs", SUM);
    screen(&scratch, &["1 passed, 0 failed"]);
}

#[test]
fn the_verdict_and_the_first_failure_fit_80_by_24() {
    let scratch = Scratch::workspace();
    let noisy = r#"fn main() { for i in 0..500 { println!("{}", "12 ".repeat(i + 50)); eprintln!("debug {i}"); } }"#;
    scratch.problem("p", "", noisy);
    for number in 1..=30 {
        scratch.case("p", &format!("sample-{number}"), &"a long input\n".repeat(60), "7");
    }
    let _cpk = logged(&scratch, &["watch"]);
    let fits = |screen: String| {
        let rows: usize =
            screen.lines().map(|it| console::measure_text_width(it).div_ceil(80).max(1)).sum();
        assert!(rows < 24, "{screen}");
    };
    fits(screen(&scratch, &["p  \n0 passed, 30 failed", "input:", "- 1 | 7", "debug 499"]));
    let long_error = format!("compile_error!({:?}); fn main() {{}}", "a long error\n".repeat(50));
    scratch.write("problems/p/src/main.rs", long_error);
    fits(screen(&scratch, &["does not compile", "a long error"]));
    scratch.write("problems/p/src/main.rs", printing("7"));
    fits(screen(&scratch, &["30 passed, 0 failed", "sample-1\n"]));
}
