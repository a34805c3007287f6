//! The machine and the user's environment decide no verdict.
#![cfg(target_os = "linux")]

use crate::fixtures::{
    AMPLE_TIME, Running, eventually, one_case, printing, test_actor, verdicts, with_signal,
};
use crate::init::snapshot;
use crate::support::{Ran, SUM, Scratch};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// No file can grow past `bytes`, which is how a full disk looks to a program.
fn with_room_for(command: &mut Command, bytes: u64) -> &mut Command {
    with_signal(command, libc::SIGXFSZ, libc::SIG_IGN);
    // SAFETY: `setrlimit` may be called after a fork.
    unsafe {
        command.pre_exec(move || {
            libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes });
            Ok(())
        })
    }
}

fn send(cpk: &Running, signal: libc::c_int) {
    // SAFETY: `kill` takes no pointer.
    assert_eq!(unsafe { libc::kill(cpk.0.id() as i32, signal) }, 0);
}

#[test]
fn a_backtrace_setting_does_not_reach_the_program() {
    let scratch = one_case("panic", "ok");
    let mut test = test_actor(&scratch, &["--memory-limit-mib", "16"]);
    let ran = Ran::of(test.env("RUST_BACKTRACE", "full")).exits(1);
    ran.says("RE").never_says("stack backtrace");
}

#[test]
fn an_ignored_sigchld_changes_no_verdict() {
    let scratch = Scratch::workspace();
    scratch.problem("p", "", SUM).case("p", "a", "1 2", "3").case("p", "b", "x", "");
    let mut test = scratch.command("", &["test", "--json"]);
    with_signal(&mut test, libc::SIGCHLD, libc::SIG_IGN);
    assert_eq!(verdicts(&Ran::of(&mut test)), ["a AC", "b RE"]);
}

#[test]
fn an_ignored_sighup_stays_ignored() {
    let scratch = one_case("", "1");
    let waits = "touch started; until [ -e go ]; do sleep 0.01; done; echo 1";
    let mut test =
        scratch.command("", &["test", "--cases=cases", "--time-limit-ms=120000", "-c", waits]);
    with_signal(&mut test, libc::SIGHUP, libc::SIG_IGN);
    let mut cpk = Running(test.stdout(Stdio::null()).spawn().unwrap());
    eventually("the case starts", || scratch.path("started").exists());
    send(&cpk, libc::SIGHUP);
    scratch.write("go", "");
    assert!(cpk.0.wait().unwrap().success());
}

#[test]
fn ending_cpk_ends_its_build_and_leaves_no_temporary_file() {
    let script = r#"fn main() {
        std::fs::write("pid.new", std::process::id().to_string()).unwrap();
        std::fs::rename("pid.new", "pid").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(300));
    }"#;
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGKILL] {
        let (scratch, temporary) = (Scratch::workspace(), Scratch::empty());
        scratch.problem("p", "", "fn main() {}").write("problems/p/build.rs", script);
        let mut test = scratch.case("p", "a", "", "").command("", &["test"]);
        with_signal(&mut test, libc::SIGINT, libc::SIG_DFL);
        let mut cpk = Running(test.env("TMPDIR", temporary.path("")).spawn().unwrap());
        eventually("the build script starts", || scratch.path("problems/p/pid").exists());
        send(&cpk, signal);
        cpk.0.wait().unwrap();
        let stat = format!("/proc/{}/stat", scratch.read("problems/p/pid"));
        let is_alive = || std::fs::read_to_string(&stat).is_ok_and(|it| !it.contains(") Z "));
        eventually("the build script ends", || !is_alive());
        assert!(signal == libc::SIGKILL || temporary.path("").read_dir().unwrap().count() == 0);
    }
}

#[test]
fn a_lack_of_room_is_no_verdict() {
    let scratch = one_case("repeat 1 1_", "1");
    let ran = Ran::of(with_room_for(&mut test_actor(&scratch, &["--json"]), 1000)).exits(2);
    assert_eq!(ran.says("temporary folder").json()["failed"], 0);

    let mut test = test_actor(&scratch, &[]);
    Ran::of(test.env("TMPDIR", scratch.path("absent"))).exits(2).says("temporary folder");
}

#[test]
fn a_lack_of_room_saves_no_case_and_cuts_no_file() {
    let scratch = Scratch::workspace();
    scratch.problem("p", &"# a long comment\n".repeat(100), "fn main() {}");
    scratch.write("small", "1").write("large", "1 ".repeat(5000));
    let before = snapshot(&scratch.path(""));
    for arguments in [
        &["add-case", "p", "--input", "large", "--expected", "small"][..],
        &["add-program", "p", "brute"],
        &["set", "p", "--ignore-case"],
        &["init", "inner"],
    ] {
        Ran::of(with_room_for(&mut scratch.command("", arguments), 1000)).exits(2).says("cannot");
        assert!(snapshot(&scratch.path("")) == before, "{arguments:?}");
    }
    assert!(!scratch.path("inner").exists());
}

#[test]
fn a_lack_of_room_under_stress_blames_no_program_and_saves_no_case() {
    // It hides a failed write. The room is less than its output, but enough to copy a program.
    let long = r#"fn main() {
        let _ = std::io::Write::write_all(&mut std::io::stdout(), &vec![b'1'; 17 << 20]);
    }"#;
    let short = printing("1");
    for (solution, brute) in [(long, &*short), (&short, long)] {
        let scratch = Scratch::workspace();
        scratch.problem("p", "", solution).program("p", "brute", brute);
        scratch.program("p", "generator", &short);
        let mut stress = scratch.command("", &["stress", "p", "--rounds", "2"]);
        let ran = Ran::of(with_room_for(stress.args(AMPLE_TIME), 16 << 20));
        ran.exits(2).says("ulimit -f").never_says("WA");
        assert!(!scratch.path("testcases").exists());
    }
}
