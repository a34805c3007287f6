//! What happens before a bundle is written, and where it goes.

use super::set_judge;
use crate::support::{Ran, SUM, Scratch};

/// A problem `sum` that uses a library `kit`, with one case.
fn workspace() -> Scratch {
    let scratch = Scratch::workspace();
    scratch.write("kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"\n");
    scratch.write("kit/src/lib.rs", "pub fn start() {}\n#[cfg(test)]\nmod tests;\n");
    scratch.write("kit/src/tests.rs", "");
    let solution = SUM.replace("main() {", "main() {\n    kit::start();");
    scratch.problem("sum", "[dependencies]\nkit = { path = \"../../kit\" }", &solution);
    scratch.case("sum", "sample-1", "1 2\n", "3\n");
    scratch
}

#[test]
fn a_bundle_is_written_only_if_it_passes() {
    let scratch = workspace();
    let args = ["bundle", "sum", "-o", "submit.rs"];
    let ran = scratch.cpk(&args).exits(0).says("for atcoder").says("1 case passed");
    assert_eq!(ran.stdout, "");
    let good = scratch.read("submit.rs");
    assert_eq!(scratch.cpk_in("problems/sum", &["bundle", "--no-verify"]).exits(0).stdout, good);

    scratch.case("sum", "typo", "2 2\n", "5\n").append("problems/sum/src/main.rs", "// changed\n");
    scratch.cpk(&args).exits(1).says("WA").says("typo");
    scratch.write("kit/src/lib.rs", "\n\npub fn start() { let _: u8 = \"\"; }\n");
    scratch.cpk(&args).exits(1).says("does not compile for atcoder").says("lib.rs:3");
    scratch.write("kit/src/lib.rs", "pub fn start() {}\npub use = ;\n");
    scratch.cpk(&args).exits(1).says("lib.rs:2:9");
    assert_eq!(scratch.read("submit.rs"), good);
}

#[test]
fn a_source_is_refused_as_the_output() {
    let scratch = workspace();
    scratch.program("sum", "brute", SUM).write("lone.rs", SUM);
    let sources = [
        "problems/sum/src/../src/main.rs",
        "problems/sum/src/bin/brute.rs",
        "kit/src/tests.rs",
        "Cargo.toml",
    ];
    for (solution, path) in
        sources.map(|path| ("sum", path)).into_iter().chain([("lone.rs", "./lone.rs")])
    {
        let before = scratch.read(path);
        scratch.cpk(&["bundle", solution, "-o", path]).exits(2).says("one of the sources");
        assert_eq!(scratch.read(path), before);
    }
    std::fs::hard_link(scratch.path("kit/src/lib.rs"), scratch.path("link.rs")).unwrap();
    scratch.cpk(&["bundle", "sum", "--no-verify", "-o", "link.rs"]).exits(0);
    assert!(scratch.read("kit/src/lib.rs").starts_with("pub fn start"));
    scratch.cpk(&["bundle", "sum", "-o", "no/folder.rs"]).exits(2).says("does not exist");
}

#[cfg(unix)]
#[test]
fn no_link_and_no_earlier_bundle_opens_a_source_to_the_output() {
    let scratch = workspace();
    let write = |path| scratch.cpk(&["bundle", "sum", "--no-verify", "-o", path]);
    scratch
        .write("elsewhere/a.in", "1")
        .write("notes.txt", "2")
        .write(".cpk/template/main.rs", "3");
    std::os::unix::fs::symlink(scratch.path("elsewhere"), scratch.path("testcases/linked"))
        .unwrap();
    std::os::unix::fs::symlink(scratch.path("notes.txt"), scratch.path("testcases/sum/b.in"))
        .unwrap();
    for path in ["testcases/linked/a.in", "elsewhere/a.in", "notes.txt", ".cpk/template/main.rs"] {
        write(path).exits(2).says("one of the sources");
        assert_eq!(scratch.read(path).len(), 1);
    }
    let submission = "problems/sum/src/submission.rs";
    write(submission).exits(0);
    write(submission).exits(0);
    scratch.append(submission, "// an hour of work\n");
    write(submission).exits(2);
    assert!(scratch.read(submission).ends_with("work\n"));
}

#[test]
fn bad_input_is_named() {
    let scratch = workspace();
    scratch.cpk(&["bundle", "absent.rs"]).exits(2).says("cannot read absent.rs");
    scratch.cpk(&["bundle", "sum", "--judge", "nowhere"]).exits(2).says("codeforces");
    scratch.cpk(&["bundle", "sum", "--rustc", "no/rustc"]).exits(2).says("cannot run the compiler");
    for (source, message) in [
        ("mod absent;", "a.rs:1: the file of module `absent`"),
        ("#[path = \"a.rs\"] mod again;", "contains itself"),
        ("include!(\"a.rs\");", "does not come to an end"),
        ("const A: &str = include_str!(\"absent.txt\");", "absent.txt"),
        ("fn main() {", "unbalanced"),
    ] {
        scratch.write("a.rs", source).cpk(&["bundle", "a.rs"]).exits(1).says(message);
    }
}

#[test]
fn a_workspace_overrides_and_adds_judges() {
    let scratch = workspace();
    set_judge(&scratch, "plain", "source-limit-bytes = 100");
    set_judge(&scratch, "club", "rustc = \"1.2\"\nedition = 2018");
    let ran = scratch.cpk(&["bundle", "sum", "--judge", "plain", "--no-verify"]).exits(1);
    assert_eq!(
        ran.says("limit of plain is 100").says("bytes: kit, for ").says("main.rs:2").stdout,
        ""
    );

    // `TryFrom` joined the prelude in 2021.
    scratch.write("a.rs", "fn main() { let _ = u8::try_from(1); }");
    let ran = scratch.cpk(&["bundle", "a.rs", "--judge", "club"]).exits(1);
    ran.says("edition 2018").says("club has rustc 1.2, which is not installed");

    set_judge(&scratch, "aoj", "editon = 2021");
    scratch.cpk(&["bundle", "sum"]).exits(2).says("judges.aoj").says("unknown field `editon`");
}

#[test]
fn only_the_judges_crates_are_there() {
    let scratch = workspace();
    scratch.write("a.rs", "use petgraph::Graph;\nfn main() {}\n");
    scratch
        .cpk(&["bundle", "a.rs", "--judge", "codeforces"])
        .exits(1)
        .says("`petgraph`")
        .says("a.rs:1");
}

#[test]
fn all_checks_every_problem_for_its_own_judge() {
    let scratch = workspace();
    scratch.problem("second", "judge = \"kattis\"", SUM).case("second", "wrong", "1\n", "2\n");
    let ran = scratch.cpk(&["bundle", "--all"]).exits(1).says("FAIL second").says("ok   sum");
    ran.says("1 passed, 1 failed").never_says("fn main");
    std::fs::remove_dir_all(scratch.path("testcases")).unwrap();
    scratch.cpk(&["bundle", "--all"]).exits(2).says("no case was judged");
    scratch.cpk(&["bundle", "second"]).exits(0).says("for kattis").says("was not judged");
}

#[cfg(unix)]
#[test]
fn the_judges_compiler_is_used_when_it_is_installed() {
    let scratch = workspace();
    set_judge(&scratch, "club", "rustc = \"1.2\"\nedition = 2021");
    let body =
        "[ \"$1\" = -vV ] && echo 'rustc 1.2.0 (mock)' && exit; echo 'error: too old' >&2; exit 1";
    let rustc = "rustup/toolchains/1.2.0-mock/bin/rustc";
    scratch.script(rustc, body);
    let bundle = || scratch.command("", &["bundle", "sum", "--judge", "club"]);
    for (variable, path) in [("CPK_RUSTC", rustc), ("RUSTUP_HOME", "rustup")] {
        // With the mock as its home, rustup would find neither cargo nor the rustc that cargo asks.
        let cargo = std::path::Path::new(env!("CARGO"));
        let tools = [("CARGO", cargo.into()), ("RUSTC", cargo.with_file_name("rustc"))];
        let ran = Ran::of(bundle().env(variable, scratch.path(path)).envs(tools)).exits(1);
        ran.says("rustc 1.2.0").says("too old").never_says("not installed");
    }
    Ran::of(bundle().args(["--rustc", rustc])).exits(1).says("too old");
}

#[cfg(unix)]
#[test]
fn copy_uses_the_systems_program() {
    let scratch = workspace();
    scratch.script("bin/pbcopy", "cat > clipboard");
    let path = format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = scratch.command("", &["bundle", "sum", "--no-verify", "--copy"]);
    command.env("PATH", path).env_remove("SSH_TTY").env_remove("SSH_CONNECTION");
    assert_eq!(Ran::of(&mut command).exits(0).says("copied").stdout, "");
    assert_eq!(scratch.read("clipboard"), scratch.cpk(&["bundle", "sum", "--no-verify"]).stdout);
}

#[cfg(target_os = "linux")]
#[test]
fn over_ssh_copy_asks_the_terminal_or_says_why_not() {
    use base64::Engine;
    use std::io::Read;
    use std::os::fd::FromRawFd;
    use std::os::unix::process::CommandExt;
    use std::ptr::{null, null_mut};

    let scratch = workspace();
    let remote = || {
        let mut command = scratch.command("", &["bundle", "sum", "--no-verify", "--copy"]);
        // SAFETY: `setsid` may be called after a fork. It keeps cpk from the tester's terminal.
        unsafe { command.pre_exec(|| Ok(_ = libc::setsid())) };
        command.env("SSH_TTY", "mock");
        command
    };
    Ran::of(&mut remote()).exits(2).says("cannot reach the clipboard").says("no terminal");

    let (mut screen, mut terminal) = (0, 0);
    // SAFETY: the pointers are valid or null, and each new descriptor gets one owner.
    let [mut screen, terminal] = unsafe {
        assert_eq!(libc::openpty(&mut screen, &mut terminal, null_mut(), null(), null()), 0);
        [screen, terminal].map(|descriptor| std::fs::File::from_raw_fd(descriptor))
    };
    Ran::of(remote().stderr(terminal)).exits(0);
    let bundle = scratch.cpk(&["bundle", "sum", "--no-verify"]).stdout;
    let request =
        format!("\x1b]52;c;{}\x07", base64::engine::general_purpose::STANDARD.encode(bundle));
    let mut shown = Vec::new();
    while !shown.contains(&7) {
        let mut chunk = [0; 4096];
        let length = screen.read(&mut chunk).unwrap();
        shown.extend(&chunk[..length]);
    }
    assert!(String::from_utf8_lossy(&shown).contains(&request));
}

#[test]
fn all_goes_on_past_a_bad_manifest() {
    let scratch = Scratch::workspace();
    for (id, metadata) in [("a", "typo = 1"), ("b", "judge = 'nowhere'"), ("c", "judge = 'plain'")]
    {
        scratch.problem(id, metadata, SUM).case(id, "one", "1", "1");
    }
    let ran = scratch.cpk(&["bundle", "--all"]).exits(2).says("typo").says("nowhere");
    ran.says("ok   c:").says("3 bundles: 1 passed, 2 failed");
}
