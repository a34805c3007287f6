//! Code that trips bundlers. In the fixture, all that must be left out has "unreached" in its name.

use super::unpack;
use crate::support::Scratch;

const ARCHIVE: &str = include_str!("fixtures/hard_code.txt");

#[test]
fn the_bundle_prints_what_the_crate_prints() {
    let scratch = unpack(ARCHIVE);
    scratch.write("testcases/hard/sample-1.in", "");
    let expected = scratch.cpk(&["run", "hard"]).exits(0).says("inherent inherent override").stdout;
    scratch.write("testcases/hard/sample-1.out", expected);
    for judge in ["plain", "codeforces"] {
        scratch.cpk(&["bundle", "hard", "--judge", judge]).exits(0).says("1 case passed");
    }
}

fn bundle(scratch: &Scratch) -> String {
    scratch.cpk(&["bundle", "hard", "--judge", "plain", "--no-verify"]).exits(0).stdout
}

#[test]
fn only_what_is_reached_goes_in() {
    let scratch = unpack(ARCHIVE);
    let text = bundle(&scratch);
    let extra: Vec<_> = text.lines().filter(|it| it.to_lowercase().contains("unreached")).collect();
    assert!(extra.is_empty(), "{extra:#?}");
    assert!(!text.contains("scratch"), "a local path is in:\n{text}");
    assert!(text.contains("#[cfg(target_arch = \"x86_64\")]"), "the judge decides the target");
}

#[test]
fn the_solution_comes_first_as_written() {
    let scratch = unpack(ARCHIVE);
    let text = bundle(&scratch);
    assert!(text.starts_with("//! The header stays.\n#![allow(unused)]\n"));
    let source = scratch.read("problems/hard/src/main.rs");
    let functions =
        &source[source.find("struct UnionFind").unwrap()..source.find("    ::kit").unwrap()];
    assert!(text.contains(functions), "{text}");
    assert!(text.contains("mod helper {\n//! A module's header stays.\nuse kit::settings::*;\n"));
}

#[test]
fn files_saved_on_windows_give_the_same_bundle() {
    let windows = unpack(ARCHIVE);
    for file in
        ARCHIVE.lines().filter_map(|it| it.strip_prefix("==== ")).filter(|it| it.ends_with(".rs"))
    {
        windows.write(file, format!("\u{feff}{}", windows.read(file).replace('\n', "\r\n")));
    }
    assert_eq!(bundle(&windows), bundle(&unpack(ARCHIVE)));
}

#[test]
fn new_syntax_stands() {
    let scratch = unpack(ARCHIVE);
    let source = "fn main() {
    if let Some(x) = Some(kit::numbers::LIMIT) && x > 1 { let _ = (&raw const x, c\"text\"); }
    let _ = async || const { 1 };
}
";
    scratch.write("new.rs", source).cpk(&["bundle", "new.rs"]).exits(0).says(source);
    scratch.cpk(&["bundle", "new.rs", "--judge", "plain"]).exits(1).says("from new.rs:2");
}
