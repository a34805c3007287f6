//! Programs that crash, hang, flood or grow.

use crate::fixtures::{actor, judge_actor, one_case, test_actor, verdicts};
use crate::support::Ran;

#[test]
fn a_panic_after_the_right_answer_is_a_runtime_error() {
    let scratch = one_case("panic\n", "ok\n");
    let ran = Ran::of(test_actor(&scratch, &[]).env("RUST_BACKTRACE", "full"));
    ran.exits(1).says("RE ").says("the invariant broke");
    judge_actor(&one_case("exit 7\n", ""), &[]).exits(1).says("RE ").says("exited with code 7");
}

#[test]
fn spinning_and_sleeping_end_at_the_default_limit() {
    for act in ["spin", "sleep"] {
        let scratch = one_case(act, "");
        let args = ["test", "--command", actor(), "--cases", "cases", "--json"];
        let ran = scratch.cpk(&args).exits(1);
        assert_eq!(verdicts(&ran), ["a TLE"]);
        assert!(ran.json()["cases"][0]["time_ms"].as_u64().unwrap() >= 2000, "{ran}");
    }
}

#[test]
fn a_case_that_timed_out_beside_others_runs_again_alone() {
    let scratch = one_case("crowded a", "alone");
    scratch.write("cases/b.in", "crowded b").write("cases/b.out", "alone");
    let ran = judge_actor(&scratch, &["--jobs", "2", "--time-limit-ms", "2000", "--json"]);
    assert_eq!(verdicts(&ran.exits(0)), ["a AC", "b AC"]);
}

#[test]
fn a_case_that_timed_out_alone_gets_no_second_run() {
    let ran = judge_actor(&one_case("crowded a", "alone"), &["--time-limit-ms", "500", "--json"]);
    assert_eq!(verdicts(&ran), ["a TLE"]);
}

#[test]
fn a_large_input_may_stay_unread() {
    judge_actor(&one_case("print ok\n".to_owned() + &"1 ".repeat(2_000_000), "ok"), &[]).exits(0);
}

#[test]
fn too_much_memory_is_mle() {
    let scratch = one_case("allocate 64", "1");
    scratch.write("cases/b.in", "allocate 1000000000000").write("cases/b.out", "1");
    let ran = judge_actor(&scratch, &["--memory-limit-mib", "32", "--json"]).exits(1);
    assert_eq!(verdicts(&ran), ["a MLE", "b MLE"]);
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    let scratch = one_case("", "");
    let ran = scratch.cpk(&["test", "--command", "./missing --flag", "--cases", "cases"]);
    ran.exits(2).says("cannot run ./missing");
    scratch.cpk(&["test", "--command", " ", "--cases", "cases"]).exits(2).says("is empty");
}

/// What needs `/proc`, or a limit that only Linux enforces.
#[cfg(target_os = "linux")]
mod linux {
    use crate::fixtures::{eventually, judge_actor, one_case, test_actor, verdicts, with_signal};
    use crate::support::{Ran, Scratch};
    use std::fs;
    use std::process::{Command, Stdio};

    fn survivors(scratch: &Scratch) -> Vec<String> {
        let pids = scratch.read("pids");
        let is_running = |pid: &&str| fs::exists(format!("/proc/{pid}")).unwrap();
        pids.split(' ').filter(is_running).map(String::from).collect()
    }

    /// The run, with cpk's data segment too small to hold a large output.
    fn with_little_memory(scratch: &Scratch) -> Ran {
        let cpk = test_actor(scratch, &["--jobs", "1"]);
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -d 40000 && exec \"$0\" \"$@\""]);
        shell.arg(cpk.get_program()).args(cpk.get_args());
        Ran::of(shell.current_dir(scratch.path("")).env_remove("CLICOLOR_FORCE"))
    }

    #[test]
    fn children_end_with_the_program() {
        let scratch = one_case("parent leaves", "ok");
        judge_actor(&scratch, &[]).exits(0);
        assert_eq!(survivors(&scratch), [""; 0]);

        let scratch = one_case("parent stays", "ok");
        judge_actor(&scratch, &["--time-limit-ms", "2000"]).exits(1).says("TLE");
        assert_eq!(survivors(&scratch), [""; 0]);
    }

    #[test]
    fn nothing_is_left_after_ctrl_c_or_a_kill() {
        for signal in [libc::SIGINT, libc::SIGKILL] {
            let (scratch, temp) = (one_case("parent stays", "ok"), Scratch::empty());
            let mut command = test_actor(&scratch, &["--time-limit-ms", "600000"]);
            with_signal(&mut command, libc::SIGINT, libc::SIG_DFL);
            let mut cpk =
                command.env("TMPDIR", temp.path("")).stdout(Stdio::null()).spawn().unwrap();
            eventually("the program starts", || scratch.path("pids").exists());
            assert_eq!(survivors(&scratch).len(), 3);
            // SAFETY: the call takes no pointer, and the id is that of our own child.
            unsafe { libc::kill(cpk.id() as libc::pid_t, signal) };
            let status = cpk.wait().unwrap();
            if signal == libc::SIGINT {
                assert_eq!((status.code(), survivors(&scratch)), (Some(130), Vec::new()));
                assert_eq!(fs::read_dir(temp.path("")).unwrap().count(), 0);
            }
            eventually("the programs end", || survivors(&scratch).is_empty());
        }
    }

    #[test]
    fn endless_output_is_ole_and_not_held_in_memory() {
        for act in ["flood", "flood-stderr"] {
            let ran = with_little_memory(&one_case(act, "")).exits(1).says("OLE");
            assert!(ran.stdout.lines().count() < 30, "{ran}");
        }
    }

    #[test]
    fn fifty_megabytes_of_wrong_output_show_one_difference() {
        for (unit, place) in [("1234_", "line 10000001"), ("1234,", "line 1 ")] {
            let expected = unit.replace('_', "\n").repeat(10_000_000) + "y\n";
            let scratch = one_case(format!("repeat 50 {unit}"), expected);
            let ran = with_little_memory(&scratch).exits(1).says("WA ").says(place);
            assert!(ran.stdout.len() < 1000, "{ran}");
        }
    }

    #[test]
    fn the_stack_is_as_large_as_the_memory_limit() {
        let scratch = one_case("recurse 1000000", "1000000");
        judge_actor(&scratch, &[]).exits(0);
        let ran = judge_actor(&scratch, &["--memory-limit-mib", "16", "--json"]);
        assert_eq!(verdicts(&ran), ["a MLE"]);
    }

    #[test]
    fn memory_is_the_programs_own() {
        let scratch = one_case("allocate 64", "1");
        scratch.write("cases/b.in", "print 1").write("cases/b.out", "1");
        let ran = judge_actor(&scratch, &["--json", "--jobs", "1"]).exits(0);
        let kib = |case: usize| ran.json()["cases"][case]["memory_kib"].as_u64().unwrap();
        assert!((64 << 10..68 << 10).contains(&kib(0)), "{ran}");
        assert!((500..3 << 10).contains(&kib(1)), "{ran}");
    }

    #[test]
    fn a_command_gets_a_shell_when_it_needs_one() {
        let scratch = one_case("b\na\n", "A\nB\n");
        for (command, code) in
            [("sort | tr ab AB", 0), ("LC_ALL=C tr 'b a' 'A B'", 0), ("exit 3", 1)]
        {
            scratch.cpk(&["test", "--cases", "cases", "--command", command]).exits(code);
        }
    }
}
