//! `cpk add-case`

use crate::support::{SUM, Scratch};

#[test]
fn a_case_is_stored_clean_under_a_free_name() {
    let scratch = Scratch::workspace();
    scratch.problem("sum", "", SUM).write("answer.txt", "\u{feff}3\r\n");
    let add =
        |args: &[&str], stdin| scratch.cpk_with_stdin(&[&["add-case", "s"], args].concat(), stdin);

    add(&["--expected", "answer.txt"], "1 2\r\n").exits(0).says("case-1.in");
    assert_eq!(scratch.read("testcases/sum/case-1.in"), "1 2\n");
    assert_eq!(scratch.read("testcases/sum/case-1.out"), "3\n");

    scratch.write("testcases/sum/case-2.ans", "kept");
    add(&[], "7").exits(0).says("case-3.in").says("UNJUDGED");
    assert!(!scratch.path("testcases/sum/case-3.out").exists());

    add(&["--name", "三", "--input", "answer.txt", "--expected", "-"], "3").exits(0);
    assert_eq!(scratch.read("testcases/sum/三.out"), "3\n");
}

#[test]
fn nothing_is_overwritten_or_written_elsewhere() {
    let scratch = Scratch::workspace();
    scratch.problem("sum", "", SUM).case("sum", "mine", "1", "1");
    for (args, stdin, cause) in [
        (["--name", "mine"], "2", "already has a case named mine"),
        (["--name", "../up"], "2", "cannot name a case"),
        (["--name", ".hidden"], "2", "cannot name a case"),
        (["--name", "blank"], "\n", "the input is empty"),
        (["--expected", "missing.txt"], "2", "missing.txt"),
        (["--expected", "-"], "2", "only one text"),
    ] {
        scratch
            .cpk_with_stdin(&[&["add-case", "sum"], &args[..]].concat(), stdin)
            .exits(2)
            .says(cause);
    }
    assert_eq!(scratch.read("testcases/sum/mine.in"), "1");
    let files = |folder| scratch.path(folder).read_dir().unwrap().count();
    assert_eq!((files("testcases"), files("testcases/sum")), (1, 2));
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_each_text_ends_with_one_ctrl_d() {
    use std::io::Write;
    use std::os::fd::FromRawFd;
    use std::ptr::{null, null_mut};

    let scratch = Scratch::workspace();
    scratch.problem("sum", "", SUM);
    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: the pointers are to live locals or null, and the new descriptors have no other owner.
    let [mut keyboard, terminal] = unsafe {
        assert_eq!(libc::openpty(&mut keyboard, &mut terminal, null_mut(), null(), null()), 0);
        [keyboard, terminal].map(|descriptor| std::fs::File::from_raw_fd(descriptor))
    };
    // The spare ones make a reader that asks twice fail rather than hang.
    keyboard.write_all(b"7\n\x048\n\x04\x04\x04\x04\x04").unwrap();
    let ran = crate::support::Ran::of(scratch.command("", &["add-case", "sum"]).stdin(terminal));
    ran.exits(0).says("Paste the expected output");
    assert_eq!(scratch.read("testcases/sum/case-1.in"), "7\n");
    assert_eq!(scratch.read("testcases/sum/case-1.out"), "8\n");
}
