//! `cpk new` and `cpk add-program`

use crate::init::{assert_cargo_reads, personal, snapshot};
use crate::support::Scratch;
use serde_json::{Value, json};

pub fn manifest(scratch: &Scratch, id: &str) -> Value {
    toml_edit::de::from_str(&scratch.read(&format!("problems/{id}/Cargo.toml"))).unwrap()
}

pub fn metadata(scratch: &Scratch, id: &str) -> Value {
    manifest(scratch, id)["package"]["metadata"]["cpk"].take()
}

#[test]
fn a_new_problem_has_the_usual_shape() {
    let scratch = personal();
    let url = "--url=https://atcoder.jp/contests/abc400/tasks/abc400_a";
    let options = ["new", "abc400a", url, "--title=Party", "--generator", "--time-limit-ms=3000"];
    scratch.cpk_in("crates", &options).exits(0).says("main.rs");
    assert_eq!(
        scratch.read("problems/abc400a/Cargo.toml"),
        r#"[package]
name = "abc400a"
edition.workspace = true
default-run = "abc400a"

[package.metadata.cpk]
title = "Party"
url = "https://atcoder.jp/contests/abc400/tasks/abc400_a"
judge = "atcoder"
time-limit-ms = 3000
memory-limit-mib = 1024

[dev-dependencies]
ac-library-rs.workspace = true
itertools.workspace = true

[dependencies]
cp-jury.workspace = true
cp-kit.workspace = true
proconio.workspace = true
rand.workspace = true

[[bin]]
name = "abc400a--generator"
path = "src/bin/generator.rs"
"#
    );
    assert!(scratch.read("problems/abc400a/src/main.rs").starts_with("//! Party\n//! https://"));
    assert!(scratch.path("testcases/abc400a").is_dir());
}

#[test]
fn the_judge_decides_the_crates_the_edition_and_the_template() {
    let scratch = personal();
    let codeforces = "--url=https://codeforces.com/contest/1/problem/A";
    for (id, options, judge) in [
        ("a", &[][..], "atcoder"),
        ("b", &[codeforces], "codeforces"),
        ("c", &[codeforces, "--judge=atcoder"], "atcoder"),
        ("d", &["--url=https://example.com/1"], "plain"),
    ] {
        scratch.cpk(&[&["new", id], options].concat()).exits(0);
        assert_eq!(metadata(&scratch, id)["judge"], judge);
        let source = scratch.read(&format!("problems/{id}/src/main.rs"));
        assert_eq!(source.contains("proconio"), judge == "atcoder");
    }
    let plain = manifest(&scratch, "d");
    assert_eq!(plain["package"]["edition"], "2021");
    assert_eq!(plain["dependencies"], json!({"cp-kit": {"workspace": true}}));

    // CSES has another version of rand than the workspace, whose own a generator needs.
    scratch.cpk(&["new", "e", "--judge=cses"]).exits(0);
    assert_eq!(manifest(&scratch, "e")["dependencies"], plain["dependencies"]);
    scratch.cpk(&["add-program", "e", "generator"]).exits(0);
    assert_eq!(manifest(&scratch, "e")["dependencies"]["rand"], json!({"workspace": true}));
}

/// Codeforces takes 64 KB, and every solution there starts from this.
#[test]
fn the_codeforces_template_makes_a_small_bundle() {
    let scratch = personal();
    scratch.cpk(&["new", "a", "--url=https://codeforces.com/contest/1/problem/A"]).exits(0);
    let size = scratch.cpk(&["bundle", "a", "--no-verify"]).exits(0).stdout.len();
    assert!(size <= 12_950, "{size} bytes");
}

#[test]
fn the_users_templates_are_used_and_a_title_stays_text() {
    let scratch = personal();
    scratch.write(
        ".cpk/template/main.rs",
        "\u{feff}// {{title}}\r\n// {{url}}\r\nf(\"{{title}}\");\r\n",
    );
    scratch.write(".cpk/template/main.cses.rs", "// {{id}} for CSES\n");
    scratch.append(".cpk/template/manifest.toml", "\n[lints.rust]\nunused = \"allow\" # mine\n");
    scratch.cpk(&["new", "a", "--title=x\"\n{{id}}"]).exits(0);
    assert_eq!(scratch.read("problems/a/src/main.rs"), "// x\" {{id}}\nf(\"x\\\" {{id}}\");\n");
    assert_eq!(metadata(&scratch, "a")["title"], "x\"\n{{id}}");
    assert!(scratch.read("problems/a/Cargo.toml").contains("unused = \"allow\" # mine"));
    scratch.cpk(&["new", "b", "--judge=cses"]).exits(0);
    assert_eq!(scratch.read("problems/b/src/main.rs"), "// b for CSES\n");

    std::fs::remove_dir_all(scratch.path(".cpk")).unwrap();
    scratch.cpk(&["new", "c"]).exits(0);
    assert!(scratch.read("problems/c/src/main.rs").starts_with("//! c\n\nuse proconio"));
}

#[test]
fn a_refused_problem_changes_nothing() {
    let scratch = personal();
    scratch.cpk(&["new", "my-task"]).exits(0);
    scratch.write("Cargo.lock", "[[package]]\nname = \"far\"\nsource = \"registry\"\n");
    let before = snapshot(&scratch.path(""));
    for (cause, ids) in [
        ("already has the name", &["my-task", "My_Task", "cp-kit", "rand", "syn", "far"][..]),
        ("start with a letter", &["", "1a", "../up", "a/b", "a b", "a.b", "問題"]),
        ("single hyphens", &["a--brute", "a-"]),
        ("reserved", &["build", "test", "fn", "Self", "proc-macro", "NUL", "com1"]),
        ("at most 64", &[&"a".repeat(65)]),
    ] {
        ids.iter().for_each(|id| _ = scratch.cpk(&["new", id]).exits(2).says(cause));
    }
    scratch.cpk(&["new", "a", "--judge=nowhere"]).exits(2).says("atcoder, codechef, codeforces");
    assert_eq!(snapshot(&scratch.path("")), before);

    for (template, cause) in [
        ("[package", "manifest.toml is not usable"),
        ("package = 1", "not a table"),
        ("[dependencies]\nabsent.workspace = true", "cargo would refuse"),
        ("[package.metadata.cpk]\ncolour = 1", "colour"),
    ] {
        scratch.write(".cpk/template/manifest.toml", template);
        let before = snapshot(&scratch.path(""));
        scratch.cpk(&["new", "a"]).exits(2).says(cause);
        assert_eq!(snapshot(&scratch.path("")), before);
        assert!(!scratch.path("problems/a").exists());
    }
}

#[test]
fn a_problem_that_cargo_would_refuse_is_not_made() {
    for (path, old, new) in [
        ("Cargo.toml", "\"problems/*\"", ""),
        ("crates/cp-jury/Cargo.toml", "\"cp-jury\"", "\"fresh\""),
        (".cpk/template/manifest.toml", "name =", "version = 1\nname ="),
        (".cpk/template/manifest.toml", "cp-kit.workspace = true", "num = \"four\""),
    ] {
        let scratch = personal();
        scratch.write(path, scratch.read(path).replace(old, new));
        scratch.cpk(&["new", "fresh"]).exits(2).says("cargo would refuse");
        assert!(!scratch.path("problems/fresh").exists(), "{new}");
    }
}

#[test]
fn a_broken_neighbour_and_earlier_cases_do_not_stop_a_new_problem() {
    let scratch = personal();
    scratch.write("problems/broken/Cargo.toml", "[package").case("a", "mine", "1\n", "2\n");
    scratch.cpk(&["new", "a"]).exits(0);
    assert_eq!(metadata(&scratch, "a")["judge"], "atcoder");
    assert_eq!(scratch.read("testcases/a/mine.out"), "2\n");
}

#[test]
fn programs_are_added_to_an_existing_problem_all_or_none() {
    let scratch = personal();
    scratch.problem("old", "compare = \"float\" # mine\ntolerance = 0.1\n# note", "// greedy");
    scratch.cpk_in("problems/old", &["add-program", ".", "wrong-greedy", "generator"]).exits(0);
    assert_eq!(scratch.read("problems/old/src/bin/wrong-greedy.rs"), "// greedy");
    assert!(scratch.read("problems/old/Cargo.toml").contains("\"float\" # mine"));
    let added = manifest(&scratch, "old");
    assert_eq!(added["package"]["default-run"], "old");
    assert_eq!(added["bin"][1], json!({"name": "old--generator", "path": "src/bin/generator.rs"}));
    assert_eq!(added["dependencies"].as_object().unwrap().len(), 2);

    let before = snapshot(&scratch.path(""));
    for (role, cause) in [
        ("generator", "already has"),
        ("main", "already has"),
        ("brute", "named twice"),
        ("solver", "no template"),
        ("wrong-../x", "not a program's name"),
    ] {
        scratch.cpk(&["add-program", "old", "brute", role]).exits(2).says(cause);
    }
    assert_eq!(snapshot(&scratch.path("")), before);

    scratch.cpk(&["add-program", "old", "checker"]).exits(0);
    assert_eq!(metadata(&scratch, "old"), json!({"compare": "checker"}));
    assert_cargo_reads(&scratch.path(""));
}
