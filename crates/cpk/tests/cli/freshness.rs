//! What is judged is what is in the source.

use crate::fixtures::{Running, WAITS, eventually, printing};
use crate::support::{Ran, Scratch};
use std::process::Stdio;

/// As `mv`, `cp -p` and `unzip` do.
pub fn write_as_old(scratch: &Scratch, path: &str, text: &str) {
    scratch.write(path, text).backdate(path, 24);
}

#[test]
fn an_older_file_in_the_place_of_any_source_is_built() {
    let scratch = Scratch::workspace();
    let main = r#"mod part; fn main() { println!("{}", near::N + part::N + include!("n.txt")); }"#;
    scratch.problem("p", "[dependencies]\nnear.path = '../../near'", main).case("p", "a", "", "3");
    scratch.write("near/Cargo.toml", "[package]\nname = 'near'\nedition = '2021'\n");
    let sources = [
        ("near/src/lib.rs", "pub const N: u8 = 1;"),
        ("problems/p/src/part.rs", "pub const N: u8 = 1;"),
        ("problems/p/src/n.txt", "1"),
    ];
    for (path, text) in sources {
        scratch.write(path, text);
    }
    scratch.cpk(&["test"]).exits(0);
    for (path, text) in sources {
        write_as_old(&scratch, path, &text.replace('1', "2"));
        scratch.cpk(&["test"]).exits(1).says("+ 1 | 4");
        write_as_old(&scratch, path, text);
        scratch.cpk(&["test"]).exits(0);
    }
    write_as_old(&scratch, "problems/p/src/main.rs", &printing("5"));
    assert_eq!(scratch.cpk(&["run", "p"]).stdout, "5\n");
}

#[test]
fn namesakes_in_a_shared_target_folder_stay_apart() {
    let (target, workspaces) = (Scratch::empty(), [Scratch::workspace(), Scratch::workspace()]);
    for (answer, scratch) in workspaces.iter().enumerate() {
        scratch.problem("p", "", &printing(&answer.to_string())).case("p", "a", "", "");
    }
    for answer in [0, 1, 0, 1] {
        let mut run = workspaces[answer].command("", &["run", "p"]);
        let ran = Ran::of(run.env("CARGO_TARGET_DIR", target.path(""))).exits(0);
        assert_eq!(ran.stdout, format!("{answer}\n"));
    }
}

#[test]
fn a_run_keeps_the_program_that_it_started_with() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "time-limit-ms = 120000", WAITS);
    scratch.case("p", "a", "", "1").case("p", "b", "", "2");
    let mut test = scratch.command("", &["test", "p", "-j1"]);
    let mut test = Running(test.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    eventually("the first case starts", || scratch.path("started").exists());
    scratch.write("problems/p/src/main.rs", printing("2"));
    assert_eq!(scratch.cpk(&["run", "p"]).stdout, "2\n");
    scratch.write("go", "");
    assert_eq!(test.0.wait().unwrap().code(), Some(1));
}
