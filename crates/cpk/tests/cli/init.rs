//! `cpk init`, and the way from it to a judged solution.

use crate::support::{Ran, Scratch, repository};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A workspace from `cpk init`. It has this repository's versions of crates, so it downloads none.
pub fn personal() -> Scratch {
    let scratch = Scratch::empty().sharing_target();
    scratch.cpk(&["init", "."]).exits(0);
    scratch.write("Cargo.lock", fs::read(repository().join("Cargo.lock")).unwrap());
    scratch.append("Cargo.toml", "[profile.release]\nopt-level = 0\n");
    scratch
}

/// Every file below `folder`, by its path from there.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), PathBuf::from(entry.file_name()));
        if path.is_dir() {
            files.extend(snapshot(&path).into_iter().map(|(rest, bytes)| (name.join(rest), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// Asserts that cargo accepts every manifest of the workspace in `folder`.
#[track_caller]
pub fn assert_cargo_reads(folder: &Path) {
    let mut cargo = Command::new(env!("CARGO"));
    Ran::of(cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(folder))
        .exits(0);
}

#[test]
fn a_workspace_stands_alone_without_problems_and_inside_another() {
    let outer = Scratch::workspace();
    outer.cpk(&["init", "deep/私の contests"]).exits(0).says("私の contests");
    let root = outer.path("deep/私の contests");
    assert_cargo_reads(&root);
    for name in ["cp-kit", "cp-jury"] {
        let sources = |root: &Path| snapshot(&root.join("crates").join(name).join("src"));
        assert!(sources(&root) == sources(repository()), "{name} differs from the repository's");
    }
    outer.cpk_in("deep/私の contests", &["new", "inner"]).exits(0);
    assert!(root.join("problems/inner").is_dir() && !outer.path("problems").exists());
}

#[test]
fn a_workspace_has_this_repositorys_versions_of_the_judges_crates() {
    let ours = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
    let theirs = personal().read("Cargo.toml");
    for name in ["itertools ", "proconio ", "rand "] {
        let line = ours.lines().find(|line| line.starts_with(name)).unwrap();
        assert!(theirs.contains(line), "no {line}");
    }
}

#[test]
fn a_folder_that_is_not_empty_is_refused_untouched() {
    let scratch = Scratch::empty();
    scratch.write("mine/.hidden", "text");
    let before = snapshot(&scratch.path(""));
    scratch.cpk(&["init", "mine"]).exits(2).says("not empty");
    scratch.cpk(&["init", "mine/.hidden"]).exits(2).says(".hidden");
    scratch.cpk(&["init", "abc [2026]"]).exits(2).says("takes the `[` for a pattern");
    assert_eq!(snapshot(&scratch.path("")), before);
}

#[test]
fn every_template_compiles_without_warnings_and_an_edit_to_the_kit_counts() {
    let scratch = personal();
    let title = "--title=\"競プロ\" */\n\u{202e}fn {{url}}";
    for (id, judge) in [
        ("init-atcoder", "--judge=atcoder"),
        ("init-plain", "--judge=plain"),
        ("init-aoj", "--judge=aoj"),
    ] {
        scratch.cpk(&["new", id, judge, title, "--brute", "--generator", "--checker"]).exits(0);
        scratch.case(id, "sample-1", "2\n3 4\n", "7\n");
        scratch.cpk(&["stress", id]).exits(2).says("answer by brute force").never_says("warning");
        scratch.cpk(&["test", id]).exits(0);
        scratch.cpk(&["bundle", id]).exits(0).says("fn main");
    }
    scratch.cpk(&["new", "init-talk", "--interactor"]).exits(0);
    scratch.case("init-talk", "sample-1", "0\n", "");
    scratch.cpk(&["test", "init-talk"]).says("src/bin/interactor.rs").never_says("warning");

    scratch.append("crates/cp-kit/src/lib.rs", "pub const MINE: u8 = 42;\n");
    scratch.write("problems/init-plain/src/main.rs", "fn main() { print!(\"{}\", cp_kit::MINE) }");
    assert_eq!(scratch.cpk(&["run", "init-plain"]).exits(0).stdout, "42");
}
