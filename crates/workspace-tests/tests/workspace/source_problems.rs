//! The three source problems answer a file however it was saved, and refuse a bad one politely.

use crate::support::{lock_builds, read, root, run, solution};
use std::fs;

const Q5: &str = "q5-repetition";
const CIRCLE: &str = "agc035a-xor-circle";
const SUBSETS: &str = "arc017c-half-enumeration";

fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    vec![
        clean.into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace(' ', "\t").into(),
        format!("\n{}", clean.replace('\n', " \n\n")).into(),
        clean.trim_end().into(),
        clean.replace(' ', "\u{a0}").into(),
        clean.replace(' ', "\u{3000}").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.replace(' ', "\u{3000}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[test]
fn every_saved_form_gives_the_clean_answer() {
    let _lock = lock_builds();
    for id in [Q5, CIRCLE, SUBSETS] {
        let program = solution(id);
        let sample =
            |end| fs::read_to_string(root().join(format!("testcases/{id}/sample-1.{end}")));
        for form in saved_forms(&sample("in").unwrap()) {
            let expected = (Some(0), sample("out").unwrap(), String::new());
            assert_eq!(run(&program, &form), expected, "{id} on {form:?}");
        }
    }
}

#[test]
fn bad_input_gets_one_line_and_exit_code_2() {
    const HUGE: &str = "1000000000000000000";
    let q5: &[(&str, &str)] = &[
        ("", "ends before N"),
        ("2 2 2\n1 1 1\n1 1", "ends before t"),
        ("2 2 1\n1 one 1", "\"one\" is not an integer"),
        ("2 2 1\n0 1 1", "0 is outside 1..=2"),
        ("2 2 1\n1 3 1", "3 is outside 1..=2"),
        ("2 8 1\n1 1 9", "9 is outside 0..=8"),
        ("2 2 1\n1 1 3", "3 is outside 0..=2"),
        ("2 9 1\n1 1 1", "K = 9 is outside 1..=8"),
        ("2 2 200001", "Q = 200001 is outside 1..=200000"),
        (&format!("{HUGE} 2 1"), &format!("N = {HUGE} is outside 1..=1000")),
    ];
    let circle: &[(&str, &str)] = &[
        ("", "ends before value 1"),
        ("3\n1 2", "ends before value 4"),
        ("3\n1 2.5 3", "\"2.5\", is not a 64-bit integer"),
        ("2\n1 1", "N = 2 is outside 3..=100000"),
        ("-3", "N = -3 is outside 3..=100000"),
        ("3\n1 -2 3", "-2 is outside 0..=1000000000"),
        ("3\n1 2 1000000001", "1000000001 is outside 0..=1000000000"),
        (HUGE, &format!("N = {HUGE} is outside 3..=100000")),
    ];
    let subsets: &[(&str, &str)] = &[
        ("\r\n", "ends before value 1"),
        ("2 5\n1", "ends before value 4"),
        ("1 five\n1", "\"five\", is not a 64-bit integer"),
        ("33 5", "N = 33 is outside 1..=32"),
        ("1 0\n1", "X = 0 is outside 1..=1000000000"),
        ("1 5\n50000001", "50000001 is outside 1..=50000000"),
        (&format!("{HUGE} 5"), &format!("N = {HUGE} is outside 1..=32")),
    ];
    let _lock = lock_builds();
    for (id, cases) in [(Q5, q5), (CIRCLE, circle), (SUBSETS, subsets)] {
        let program = solution(id);
        for (input, cause) in cases {
            let (code, _, message) = run(&program, input.as_bytes());
            assert_eq!((code, message.lines().count()), (Some(2), 1), "{id}: {message}");
            assert!(message.contains(cause), "{id} on {input:?}: {message}");
        }
    }
}

#[test]
fn the_readme_shows_real_lines_of_q5() {
    let readme = read("README.md");
    let (shown, _) = readme.split_once("```rust,ignore\n").unwrap().1.split_once("```").unwrap();
    let indented: String = shown.lines().map(|line| format!("    {line}\n")).collect();
    assert!(read(format!("problems/{Q5}/src/main.rs")).ends_with(&(indented + "}\n")));
}
