//! `cpk test --watch`

use crate::fixtures::eventually;
use crate::support::{SUM, Scratch};
use std::fs::{self, File};
use std::process::Child;

/// Says that it has started, then answers 1 once it is allowed to.
const WAITS: &str = r#"fn main() {
    std::fs::write("started", "").unwrap();
    while !std::path::Path::new("go").exists() { std::thread::sleep(std::time::Duration::from_millis(5)) }
    println!("1");
}"#;

struct Watching(Child);

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn every_save_brings_a_run_even_during_one() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "time-limit-ms = 120000", WAITS).case("p", "a", "1 2", "3");
    let log = File::create(scratch.path("log")).unwrap();
    let mut command = scratch.command("", &["test", "p", "--watch"]);
    command.env("TMPDIR", scratch.path("")).stderr(log.try_clone().unwrap()).stdout(log);
    let _cpk = Watching(command.spawn().unwrap());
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
