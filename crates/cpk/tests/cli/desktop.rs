//! `submit`, `open` and `run --debugger`, with stand-ins for the programs that they start.
#![cfg(unix)]

use crate::support::{Ran, SUM, Scratch};
use std::fs;
use std::process::Command;

const TASK: &str = "https://atcoder.jp/contests/abc400/tasks/abc400_c";
const HOSTILE: &str = "https://example.com/a b?x=$(touch hacked);`touch hacked`&y='{file}'\"";

/// Makes the program `name`, which adds its name and its arguments to the file `calls`.
pub fn stand_in(scratch: &Scratch, name: &str, then: &str) {
    let calls = scratch.path("calls");
    let body = format!("printf '%s\\n' {name} \"$@\" >> '{}'\n{then}", calls.display());
    scratch.script(&format!("bin/{name}"), &body);
}

/// Has `command` find the stand-ins, and no setting that leads past them.
pub fn with_stand_ins<'a>(scratch: &Scratch, command: &'a mut Command) -> &'a mut Command {
    for name in ["BROWSER", "VISUAL", "EDITOR", "SSH_CONNECTION", "SSH_TTY"] {
        command.env_remove(name);
    }
    command.env(
        "PATH",
        format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap()),
    )
}

/// A solved problem `p` at `url`, with a clipboard, a browser, an editor and a tool.
fn desk(url: &str) -> Scratch {
    let scratch = Scratch::workspace();
    scratch
        .problem("p", &format!("judge = 'plain'\nurl = {url:?}"), SUM)
        .case("p", "a", "1 2\n", "3");
    stand_in(&scratch, "pbcopy", "cat > clipboard");
    ["xdg-open", "open", "code", "tool"].iter().for_each(|name| stand_in(&scratch, name, ""));
    scratch
}

/// Runs cpk, and returns what the stand-ins noted too.
fn cpk(scratch: &Scratch, args: &[&str], variables: &[(&str, &str)]) -> (Ran, Vec<String>) {
    scratch.write("calls", "");
    let ran = Ran::of(
        with_stand_ins(scratch, &mut scratch.command("", args)).envs(variables.iter().copied()),
    );
    (ran, scratch.read("calls").lines().map(Into::into).collect())
}

#[test]
fn submit_copies_the_checked_bundle_and_then_opens_the_submit_page() {
    let scratch = desk(TASK);
    let (ran, calls) = cpk(&scratch, &["submit", "problems/p/src/main.rs"], &[]);
    assert_eq!(ran.exits(0).says("1 case passed").stdout, "");
    assert_eq!(
        [&calls[0], &calls[2]],
        ["pbcopy", "https://atcoder.jp/contests/abc400/submit?taskScreenName=abc400_c"]
    );
    assert_eq!(scratch.read("clipboard"), scratch.cpk(&["bundle", "p"]).stdout);

    stand_in(&scratch, "tool", "exit 3");
    cpk(&scratch, &["submit", "p"], &[("BROWSER", "tool")])
        .0
        .exits(2)
        .says("cannot open https://atcoder.jp");
    scratch.problem("p", "judge = 'plain'", SUM);
    let (ran, calls) = cpk(&scratch, &["submit", "p"], &[]);
    ran.exits(0).says("p has no URL");
    assert_eq!(calls, ["pbcopy"]);
}

#[test]
fn nothing_is_handed_on_if_the_check_fails() {
    let scratch = desk(TASK);
    for solution in ["fn main() {}", "fn main() { x }"] {
        scratch.write("problems/p/src/main.rs", solution);
        for args in [&["submit", "p"][..], &["submit", "p", "--with", "tool {file}"]] {
            let (ran, calls) = cpk(&scratch, args, &[]);
            ran.exits(1);
            assert!(calls.is_empty() && !scratch.path(".cpk/local/p.rs").exists(), "{calls:?}");
        }
    }
}

#[test]
fn a_tool_gets_the_url_and_the_file_as_one_argument_each() {
    let scratch = desk(HOSTILE);
    scratch.append(
        "Cargo.toml",
        "[workspace.metadata.cpk]\nsubmit-with = 'tool {url} \"Rust 2021\" --file={file}'\n",
    );
    let (ran, calls) = cpk(&scratch, &["submit", "p"], &[]);
    ran.exits(0);
    assert_eq!(calls[..3], ["tool", HOSTILE, "Rust 2021"]);
    let file = calls[3].strip_prefix("--file=").unwrap();
    assert_eq!((fs::read_to_string(file).unwrap().trim(), calls.len()), (SUM, 4));

    let (_, calls) = cpk(&scratch, &["submit", "p", "--with", ""], &[]);
    assert_eq!([&calls[0], &calls[2]], ["pbcopy", HOSTILE]);
    assert!(!scratch.path("hacked").exists());
    for (command, cause) in [
        ("false", "false ended with"),
        ("absent", "cannot start"),
        ("tool | tool", "no shell"),
        ("tool '", "open quote"),
    ] {
        cpk(&scratch, &["submit", "p", "--with", command], &[]).0.exits(2).says(cause);
    }
}

#[test]
fn only_web_addresses_are_passed_on() {
    for url in ["file:///etc/hostname", "javascript:alert(1)", "--help"] {
        let scratch = desk(url);
        for args in [
            &["open", "p", "--page"][..],
            &["submit", "p"],
            &["submit", "p", "--with", "tool {url}"],
        ] {
            let (ran, calls) = cpk(&scratch, args, &[]);
            ran.exits(2).says("no http or https address");
            assert!(calls.iter().all(|it| it == "pbcopy"), "{calls:?}");
        }
    }
}

#[test]
fn open_starts_the_users_editor_or_browser() {
    let scratch = desk(TASK);
    let source = scratch.path("problems/p/src/main.rs").canonicalize().unwrap();
    let source = source.to_str().unwrap();
    assert_eq!(cpk(&scratch, &["open", "p"], &[]).1, ["code", source]);
    let editors = [("VISUAL", "tool --goto"), ("EDITOR", "absent")];
    assert_eq!(cpk(&scratch, &["open", "p"], &editors).1, ["tool", "--goto", source]);
    cpk(&scratch, &["open", "p"], &editors[1..]).0.exits(2).says("cannot start `absent`");
    assert_eq!(
        cpk(&scratch, &["open", "p", "--page"], &[("BROWSER", "tool -n")]).1,
        ["tool", "-n", TASK]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_debugger_gets_the_input_a_program_with_lines_and_the_judges_stack() {
    let scratch = desk(TASK);
    scratch.cpk(&["set", "p", "--judge", "codeforces"]).exits(0);
    let look = "for last; do :; done; ulimit -s; grep -q problems/p/src \"$last\"";
    for (name, redirect) in [("gdb", "set args < '"), ("lldb", "settings set target.input-path '")]
    {
        stand_in(&scratch, name, look);
        let (ran, calls) = cpk(&scratch, &["run", "p", "a", &format!("--debugger={name}")], &[]);
        assert_eq!(ran.exits(0).stdout, format!("{}\n", 256 << 10));
        assert!(
            calls.iter().any(|it| it.starts_with(redirect) && it.ends_with("/a.in'")),
            "{calls:?}"
        );
    }
    stand_in(&scratch, "rust-gdb", "");
    assert!(cpk(&scratch, &["run", "p", "--debugger"], &[]).1.contains(&"start".into()));
    cpk(&scratch, &["run", "p", "--debugger=absent"], &[]).0.exits(2).says("cannot start absent");
}
