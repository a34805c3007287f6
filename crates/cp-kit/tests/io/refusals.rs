//! A refusal ends the process, so each runs in a copy of this test program.

use cp_kit::io::{Reader, Writer, integers, integers_within, within};
use std::io::{self, BufRead, Read, Write};
use std::process::{Command, Stdio};

#[test]
#[ignore = "the other tests of this file run it as a child process"]
fn child() {
    let mut input = Reader::stdin();
    match std::env::var("READ").unwrap_or_default().as_str() {
        "u8" => _ = input.read::<u8>(),
        "char" => _ = input.read::<char>(),
        "word" => _ = input.word(),
        "N" => _ = input.within("N", 1..=9usize),
        "half-open" => _ = input.within("i", 0..9usize),
        "many" => _ = input.vec::<u64>(usize::MAX),
        "signed" => _ = input.vec::<i64>(usize::MAX),
        "bytes" => _ = input.vec::<u8>(usize::MAX),
        "integers" => integers().lines().for_each(|line| eprintln!("{}", line.unwrap())),
        "constraints" => integers_within([("N", 1..=9), ("X", -5..=-1), ("a", 20..=30)])
            .lines()
            .for_each(|line| eprint!("{} ", line.unwrap())),
        "within" => _ = within("a", within("N", 9, 1..=9) + 1, 1..=9),
        "edges" => _ = input.edges(usize::MAX),
        "grid" => _ = input.grid(usize::MAX),
        "bits" => _ = input.read::<cp_kit::xor::BitVector>(),
        "broken" => _ = Reader::new(Broken).read::<u8>(),
        "full" => Writer::new(&mut [0u8; 1][..]).line("too long"),
        _ => {}
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

fn run(read: &str, input: &[u8]) -> (Option<i32>, String) {
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--ignored", "--nocapture", "--exact", "refusals::child"])
        .env("READ", read)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_reader_names_the_value_and_the_cause() {
    let long = "9".repeat(100);
    let cut = format!("N = \"{}\" is not an integer", &long[..40]);
    let cases = [
        ("u8", "256", "256 does not fit u8"),
        ("u8", "-1", "-1 does not fit u8"),
        ("u8", "", "the input ends before a value"),
        ("char", "ab", "a value = \"ab\" is not one character"),
        ("word", "\r\n", "the input ends before a word"),
        ("N", "0", "N = 0 is outside 1..=9"),
        ("N", "10", "N = 10 is outside 1..=9"),
        ("N", "-3", "N = -3 is outside 1..=9"),
        ("N", "18446744073709551617", "N = 18446744073709551617 is outside 1..=9"),
        ("N", "-", "N = \"-\" is not an integer"),
        ("N", "1.0", "N = \"1.0\" is not an integer"),
        ("N", "1:", "N = \"1:\" is not an integer"),
        ("N", "/1", "N = \"/1\" is not an integer"),
        ("N", "1\x002\0", "N = \"1\\02\\0\" is not an integer"),
        ("N", "３", "N = \"３\" is not an integer"),
        ("N", &long, &cut),
        ("half-open", "9", "i = 9 is outside 0..9"),
        ("within", "", "a = 10 is outside 1..=9"),
        ("broken", "", "the disk is gone"),
        ("many", "1 2 3", "the input ends before a value"),
    ];
    for (read, text, cause) in cases {
        let expected = (Some(2), format!("bad input: {cause}\n"));
        assert_eq!(run(read, text.as_bytes()), expected);
        // After a first token and with room behind it, a token takes the reader's fast path.
        if read == "N" {
            let (_, message) = run("many", format!("1 {text}{:80}", "").as_bytes());
            assert_eq!(message.contains("not an integer"), cause.contains("not an integer"));
        }
    }
}

/// After a first token and with room behind it, a token takes the reader's fast path.
#[test]
fn the_fast_path_refuses_what_the_slow_one_does() {
    let malformed =
        ["-", "--1", "1-", "-x", "1.0", "1:", "/1", "1\x002", "1\x1f", "12345678!", "３"];
    let large = ["18446744073709551616", "-9223372036854775809", &"9".repeat(24), &"1".repeat(25)];
    for token in malformed.into_iter().chain(large) {
        for read in ["many", "signed", "bytes"] {
            let (code, message) = run(read, format!("1\n{token}{:80}", "").as_bytes());
            let cause = if large.contains(&token) { "does not fit" } else { "is not an integer" };
            assert!(code == Some(2) && message.contains(cause), "{token:?}: {message}");
            assert_eq!(run(read, token.as_bytes()), (code, message));
        }
    }
}

#[test]
fn integers_hands_out_clean_values_up_to_the_first_bad_one() {
    let refusal = |text: &str| (Some(2), text.to_owned());
    assert_eq!(
        run("integers", "\u{feff}+1\u{a0} -20\r\n003".as_bytes()),
        refusal("1\n-20\n3\nbad input: the input ends before value 4\n")
    );
    assert_eq!(
        run("integers", b"1 9223372036854775808 2"),
        refusal("1\nbad input: value 2, \"9223372036854775808\", is not a 64-bit integer\n")
    );
    assert_eq!(
        run("integers", b"\xff\xfe1\x002"),
        refusal("bad input: value 1, \"1\u{fffd}\", is not a 64-bit integer\n")
    );
}

#[test]
fn each_value_meets_its_own_constraint_and_the_last_holds_for_the_rest() {
    for (input, accepted, cause) in [
        ("0", "", "N = 0 is outside 1..=9"),
        ("9 1", "9 ", "X = 1 is outside -5..=-1"),
        ("1 -5 19", "1 -5 ", "a = 19 is outside 20..=30"),
        ("1 -1 20 30 31", "1 -1 20 30 ", "a = 31 is outside 20..=30"),
        ("1 -1 25", "1 -1 25 ", "the input ends before value 4"),
    ] {
        let expected = (Some(2), format!("{accepted}bad input: {cause}\n"));
        assert_eq!(run("constraints", input.as_bytes()), expected);
    }
}

#[test]
fn output_that_cannot_be_written_is_not_lost_in_silence() {
    let (code, message) = run("full", b"");
    assert_eq!(code, Some(1));
    assert!(message.starts_with("cannot write the output: "), "{message}");
}

#[test]
fn an_index_of_zero_a_short_grid_and_other_digits_are_refused() {
    for (read, input, cause) in [
        ("edges", "1 2 0 1", "an index counted from 1 = 0 is outside 1..="),
        ("grid", "#. .#", "the input ends before a word"),
        ("bits", "0120", "a value = \"0120\" is not a word of 0 and 1"),
    ] {
        let (code, message) = run(read, input.as_bytes());
        assert!(code == Some(2) && message.contains(cause), "{code:?}: {message}");
    }
}
