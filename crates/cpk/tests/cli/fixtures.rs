//! A program that misbehaves on request, for `cpk test --command`.

use crate::support::{Ran, Scratch};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Far beyond what any fixture needs, so that a loaded machine changes no verdict.
pub const AMPLE_TIME: [&str; 2] = ["--time-limit-ms", "60000"];

/// The command that runs `programs/actor.rs`, which is compiled once for all tests.
pub fn actor() -> &'static str {
    static COMMAND: LazyLock<String> = LazyLock::new(|| {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/programs/actor.rs");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let build = tempfile::tempdir_in(folder).unwrap();
        let name = format!("actor{}", std::env::consts::EXE_SUFFIX);
        let mut rustc = Command::new("rustc");
        Ran::of(rustc.args(["--edition=2021", "-O", "--out-dir"]).arg(build.path()).arg(source))
            .exits(0);
        std::fs::rename(build.path().join(&name), folder.join(&name)).unwrap();
        folder.join(name).to_str().unwrap().into()
    });
    &COMMAND
}

/// A folder `cases` with the one case `a`.
pub fn one_case(input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::empty();
    scratch.write("cases/a.in", input).write("cases/a.out", expected);
    scratch
}

/// `cpk test` of the actor on the folder `cases`; with ample time, unless `options` set a limit.
pub fn test_actor(scratch: &Scratch, options: &[&str]) -> Command {
    let mut command = scratch.command("", &["test", "--command", actor(), "--cases", "cases"]);
    if !options.contains(&AMPLE_TIME[0]) {
        command.args(AMPLE_TIME);
    }
    command.args(options);
    command
}

pub fn judge_actor(scratch: &Scratch, options: &[&str]) -> Ran {
    Ran::of(&mut test_actor(scratch, options))
}

/// `name verdict` for each case of a `--json` run.
pub fn verdicts(ran: &Ran) -> Vec<String> {
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let document = ran.json();
    let cases = document["cases"].as_array().unwrap().iter();
    cases.map(|case| format!("{} {}", text(&case["name"]), text(&case["verdict"]))).collect()
}

/// Waits for something that must happen; the deadline only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(120), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// `text` as editors and shells may save it, by the name of the way.
pub fn as_people_save_it(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        ("bom", format!("\u{feff}{text}").into()),
        ("cr", text.replace('\n', "\r").into()),
        ("crcrlf", text.replace('\n', "\r\r\n").into()),
        ("no-last-newline", text.trim_end().into()),
        ("utf16", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("utf16-be", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("utf16-unmarked", text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("windows", crlf.into()),
    ]
}

/// Has `command` start with this action for `signal`, whatever the tests inherited.
#[cfg(target_os = "linux")]
pub fn with_signal(command: &mut Command, signal: libc::c_int, action: libc::sighandler_t) {
    use std::os::unix::process::CommandExt;
    // SAFETY: `signal` may be called after a fork, and the action is no function.
    unsafe {
        command.pre_exec(move || {
            libc::signal(signal, action);
            Ok(())
        })
    };
}

/// A program that prints `text`.
pub fn printing(text: &str) -> String {
    format!("fn main() {{ println!({text:?}); }}")
}

/// Says that it has started, then answers 1 once it is allowed to.
pub const WAITS: &str = r#"fn main() {
    std::fs::write("started", "").unwrap();
    while !std::path::Path::new("go").exists() { std::thread::sleep(std::time::Duration::from_millis(5)) }
    println!("1");
}"#;

/// A cpk in the background, which ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
