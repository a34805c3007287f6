//! Which files are cases, how they are read, and how a result is shown.

use crate::fixtures::{as_people_save_it, judge_actor, one_case, test_actor, verdicts};
use crate::support::{Ran, Scratch};

#[test]
fn an_input_without_expected_output_is_shown_but_never_passes() {
    let scratch = Scratch::empty();
    scratch.write("cases/lone.in", "echo\nforty-two\n");
    let ran = judge_actor(&scratch, &[]).exits(2).says("UNJUDGED").says("no case was judged");
    ran.says("output:\n      forty-two");

    scratch.write("cases/a.in", "print 1").write("cases/a.out", "1");
    let document = judge_actor(&scratch, &["--json"]).exits(0).json();
    assert_eq!(["passed", "failed", "unjudged"].map(|key| document[key].clone()), [1, 0, 1]);

    scratch.write("cases/lone.in", "panic");
    assert_eq!(verdicts(&judge_actor(&scratch, &["--json"]).exits(1)), ["a AC", "lone RE"]);
}

#[test]
fn a_folder_without_cases_is_an_error() {
    let scratch = Scratch::empty();
    judge_actor(&scratch, &[]).exits(2).says("cases is not a folder");
    scratch.write("cases/a.in.txt", "print 1").write("cases/a.out", "1");
    judge_actor(&scratch, &[]).exits(2).says("no case was judged").says("a.out has no input");
}

#[test]
fn both_layouts_are_found_in_natural_order() {
    let scratch = Scratch::empty();
    for (input, expected) in [
        ("t10.in", "t10.out"),
        ("t2.in", "t2.ans"),
        ("例 1.IN", "例 1.OUT"),
        ("in/t3.txt", "out/t3.txt"),
        ("in/t4.in", "out/t4.out"),
        ("in/t2.txt", "out/t2.txt"),
        ("in/1.01", "out/1.01"),
        ("in/1.02", "out/1.02"),
    ] {
        scratch.write(&format!("cases/{input}"), format!("echo\n{input}"));
        scratch.write(&format!("cases/{expected}"), input);
    }
    scratch.write("cases/._t2.in", "hidden").write("cases/notes.md", "no case");
    let names = ["1.01", "1.02", "in/t2.txt", "t2", "t3", "t4", "t10", "例 1"];
    assert_eq!(
        verdicts(&judge_actor(&scratch, &["--json"])),
        names.map(|name| format!("{name} AC"))
    );
}

#[test]
fn inputs_reach_the_program_clean() {
    // The long line puts a line break across two of the chunks in which files are read.
    let (scratch, text) =
        (Scratch::empty(), format!("quote\n{}\né 𠮷 \n\nz\n", "x".repeat(65_528)));
    let forms = as_people_save_it(&text);
    for (name, bytes) in &forms {
        scratch.write(&format!("cases/{name}.in"), bytes);
        scratch.write(&format!("cases/{name}.out"), format!("{text:?}"));
    }
    assert_eq!(judge_actor(&scratch, &["--json"]).exits(0).json()["passed"], forms.len());
    assert_eq!(std::fs::read(scratch.path("cases/bom.in")).unwrap(), forms[0].1);
}

#[test]
fn expected_output_gives_the_clean_files_verdict() {
    let mut forms = as_people_save_it("1 2\nはい\n");
    forms.push(("blanks", "1 2 \t\nはい \n\n \n".into()));
    for (printed, passed) in [("1 2\nはい\n", forms.len()), ("1 2\nいいえ\n", 0)] {
        let scratch = Scratch::empty();
        for (name, bytes) in &forms {
            scratch.write(&format!("cases/{name}.in"), format!("echo\n{printed}"));
            scratch.write(&format!("cases/{name}.out"), bytes);
        }
        let document = judge_actor(&scratch, &["--json"]).json();
        assert_eq!([&document["passed"], &document["failed"]], [passed, forms.len() - passed]);
    }
}

#[test]
fn utf32_is_refused_by_name() {
    judge_actor(&one_case(b"\xff\xfe\0\0a\0\0\0", ""), &[]).exits(2).says("a.in").says("UTF-32");
}

#[test]
fn float_allows_absolute_or_relative_error() {
    for (printed, expected, code) in [
        ("0.300001", "0.3", 0),
        ("0.3000011", "0.3", 1),
        ("1000000.9", "1e6", 0),
        ("1000001.1", "1e6", 1),
        ("-0.0", "0", 0),
        ("NaN", "0.3", 1),
        ("inf", "1e308", 1),
        ("Yes 1.0", "Yes 1", 0),
        ("yes 1", "Yes 1", 1),
        ("1 1", "1", 1),
    ] {
        let scratch = one_case(format!("echo\n{printed}"), expected);
        judge_actor(&scratch, &["--float", "1e-6"]).exits(code);
    }
    judge_actor(&one_case("print 1.0", "1"), &[]).exits(1);
    judge_actor(&one_case("print 1", "1"), &["--float", "NaN"]).exits(2).says("such as 1e-6");
}

#[test]
fn a_wrong_answer_shows_the_input_and_the_first_difference() {
    let scratch = one_case(
        "echo\na\nb\nc\n1 25 3\nsame\nours\nlast\n",
        "a\nb\nc\n1 24 3\nsame\ntheirs\nend\n",
    );
    judge_actor(&scratch, &[]).exits(1).says("    input:\n      echo\n      a\n").says(
        "    first difference, in line 4 (- expected, + output):
        1 | a
        2 | b
        3 | c
      - 4 | 1 24 3
      + 4 | 1 25 3
               ^
        5 | same
      - 6 | theirs
      + 6 | ours
      - 7 | end
      + 7 | last
0 passed, 1 failed: a\n",
    );
    judge_actor(&one_case("echo\n1\n", "1\n2\n"), &[]).says("- 2 | 2\n      + 2 | (end of output)");
}

#[test]
fn long_and_unprintable_lines_are_cut_and_escaped() {
    let line = |middle| format!("{} {middle} {}\n", "あ".repeat(9000), "い".repeat(9000));
    let scratch = one_case(format!("echo\n{}", line("か\x1b[2J")), line("き"));
    let ran = judge_actor(&scratch, &[]).says("あ き い").says("あ か\\u{1b}[2J い");
    let ran = ran.never_says("\x1b").never_says("\u{fffd}");
    assert!(ran.stdout.lines().all(|line| console::measure_text_width(line) <= 120), "{ran}");
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let scratch = one_case("print 1", "2");
    judge_actor(&scratch, &[]).never_says("\x1b");
    let mut forced = test_actor(&scratch, &[]);
    Ran::of(forced.env("CLICOLOR_FORCE", "1")).says("\x1b[31m");
    Ran::of(forced.env("NO_COLOR", "1")).never_says("\x1b");
}

#[test]
fn no_case_is_skipped_in_silence() {
    let scratch = Scratch::empty();
    for (input, output) in [
        ("sample/1.in", "sample/1.ans"),
        ("secret/group/1.IN", "secret/group/1.OUT"),
        ("set/in/1.txt", "set/out/1.txt"),
        ("v1.2.in", "v1.2.out"),
    ] {
        scratch.write(&format!("cases/{input}"), "print 1").write(&format!("cases/{output}"), "1");
    }
    scratch.write("cases/v1.2.wrong-off-by-0.5", "1.5").write("cases/orphan.out", "1");
    let ran = judge_actor(&scratch, &["--json"]).exits(0).says("orphan.out has no input");
    assert_eq!(verdicts(&ran), ["sample/1 AC", "secret/group/1 AC", "set/1 AC", "v1.2 AC"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_may_be_any_bytes_and_a_broken_link_is_an_error() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = one_case("print 1", "1");
    for (name, text) in [(&b"\xff.in"[..], "print 1"), (b"\xff.out", "2"), (b"\xfe.in", "print 1")]
    {
        std::fs::write(scratch.path("cases").join(std::ffi::OsStr::from_bytes(name)), text)
            .unwrap();
    }
    let mut found = verdicts(&judge_actor(&scratch, &["--json"]).exits(1));
    found.sort();
    assert_eq!(found, ["\\xfe UNJUDGED", "\\xff WA", "a AC"]);
    std::os::unix::fs::symlink("nowhere", scratch.path("cases/b.in")).unwrap();
    judge_actor(&scratch, &[]).exits(2).says("b.in");
}

#[test]
fn a_misnamed_expected_output_gets_a_warning() {
    for name in ["b.out.txt", "b.ANS.txt", "b.expected", "b.output", "output-b.txt"] {
        let scratch = one_case("print 1", "1");
        scratch.write("cases/b.in", "print 1").write(&format!("cases/{name}"), "2");
        scratch.write("cases/b.desc", "");
        judge_actor(&scratch, &[]).says(&format!("{name} is not named")).never_says("b.desc");
    }
}
