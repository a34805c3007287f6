//! `cpk test` on one case, on one file, and with `--accept`.

use crate::fixtures::{printing, verdicts};
use crate::init::snapshot;
use crate::support::{SUM, Scratch};

#[test]
fn one_case_is_chosen_by_its_name_or_its_file() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", SUM).program("p", "wrong-zero", &printing("0"));
    scratch.case("p", "a", "0", "0").case("p", "a2", "1", "2").case("p", "deep/b.5", "1", "1");
    for (name, verdict) in [("a", "a AC"), ("a2.in", "a2 WA"), ("deep/b.5", "deep/b.5 AC")] {
        let ran = scratch.cpk(&["test", "p", "--json", "--case", name]);
        assert_eq!(verdicts(&ran), [verdict]);
        assert_eq!(ran.json()["wrong"], serde_json::json!([]));
    }
    scratch.cpk(&["test", "p", "--case", "c"]).exits(2).says("has no case \"c\"");
}

#[test]
fn accept_fills_in_only_what_is_missing_and_only_from_a_clean_run() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", SUM).case("p", "wrong", "1 1", "3");
    for (file, input) in [("new.1.in", "1 2"), ("crash.in", "x"), ("in/far.txt", "2 2")] {
        scratch.write(&format!("testcases/p/{file}"), input);
    }
    let mut expected = snapshot(&scratch.path("testcases/p"));
    scratch.cpk(&["test", "--accept"]).exits(2).says("name the problem");
    scratch.cpk(&["test", "p", "--accept"]).exits(1).says("saved as");
    expected.extend([("new.1.out".into(), "3\n".into()), ("out/far.txt".into(), "4\n".into())]);
    assert_eq!(snapshot(&scratch.path("testcases/p")), expected);
}

#[test]
fn a_file_is_tested_in_any_repository_or_none() {
    let scratch = Scratch::empty();
    scratch.write("test/sample-1.in", "").write("test/sample-1.out", "7");
    scratch.write("lone.rs", printing("7"));
    scratch.write("round/Cargo.toml", "[package]\nname = 'round'\nedition = '2018'\n");
    scratch.write("round/src/lib.rs", "pub const N: u8 = 7;");
    scratch.write("round/src/bin/a.rs", "fn main() { println!(\"{}\", round::N) }");
    scratch
        .write("round/src/bin/b.rs", printing("8"))
        .write("round/src/bin/c.rs", "fn main() { x }");
    for (file, verdict) in [
        ("lone.rs", "sample-1 AC"),
        ("round/src/bin/a.rs", "sample-1 AC"),
        ("round/src/bin/b.rs", "sample-1 WA"),
        ("round/src/bin/c.rs", "c.rs CE"),
    ] {
        assert_eq!(verdicts(&scratch.cpk(&["test", file, "--cases=test", "--json"])), [verdict]);
    }
    scratch.cpk(&["test", "lone.rs"]).exits(2).says("--cases DIR");
}

#[test]
fn the_end_of_a_cases_name_is_enough_if_it_is_clear() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", SUM);
    for name in ["sample-1", "sample-2", "sample-12", "stress-1", "big-max", "test07", "x/k", "y/k"]
    {
        scratch.case("p", name, "1", "1");
    }
    for (end, name) in [("2", "sample-2"), ("12", "sample-12"), ("max", "big-max"), ("7", "test07")]
    {
        assert_eq!(
            verdicts(&scratch.cpk(&["test", "p", "--json", "--case", end])),
            [format!("{name} AC")]
        );
        scratch.cpk(&["run", "p", end]).exits(0).says(name);
    }
    for (end, names) in [("1", "sample-1, stress-1"), ("k.in", "x/k, y/k"), ("k", "x/k, y/k")] {
        scratch.cpk(&["test", "p", "--case", end]).exits(2).says(names);
        scratch.cpk(&["run", "p", end]).exits(2).says(names);
    }
    scratch.cpk(&["test", "p", "--case", "ax"]).exits(2).says("has no case");
}
