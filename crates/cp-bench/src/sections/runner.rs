//! `cpk test` and `cpk stress` beside online-judge-tools. Users wait for these, so the clock is
//! wall time.

use super::Job;
use crate::lab::{Lab, Run, Usage, succeed};
use crate::table::{Outcome, figure, time};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const PROBLEM: &str = "agc035a-xor-circle";
const BRUTE: &str = "agc035a-xor-circle--brute";
const OJ_VERSION: &str = "11.5.1";
const STRESS_SECONDS: &str = "4";

/// Starts `oj` with its update check off, and ends it after `OJ_SECONDS` if that is set.
const OJ: &str = "
import os, signal
from onlinejudge_command import main, update_checking
update_checking.run = lambda: True
signal.signal(signal.SIGALRM, lambda *_: os._exit(0))
signal.alarm(int(os.environ.get('OJ_SECONDS', 0)))
main.main()
";

pub fn jobs() -> [Job; 4] {
    [
        Job::tool("tiny-cases", &[PROBLEM], tiny_cases),
        Job::tool(
            "stress",
            &[PROBLEM, BRUTE, "agc035a-xor-circle--generator", "bench-runner"],
            stress,
        ),
        Job::tool("wrong-output", &["bench-runner"], wrong_output),
        Job::tool("test-overhead", &[PROBLEM], overhead),
    ]
}

fn tiny_cases(lab: &Lab) -> Result<Outcome> {
    let cases = (0..200).map(|a| (format!("3\n{a} 1 {}\n", a ^ 1), "Yes\n".into()));
    let [ours, peer] = test_runs(lab, &quoted(lab, PROBLEM), cases)?;
    let [ours, peer] = lab.best([&ours, &peer], lab.runs)?;
    Ok(outcome("200 tiny cases", ours, peer, 10.0, None))
}

fn wrong_output(lab: &Lab) -> Result<Outcome> {
    let case = ("\n".into(), "7654321\n".repeat(6_250_000));
    let mut runs = test_runs(lab, &(quoted(lab, "bench-runner") + " flood"), [case].into_iter())?;
    runs.iter_mut().for_each(|run| run.exit_code = 1);
    let [ours, peer] = lab.best(runs.each_ref(), 1)?;
    for run in &runs {
        ensure!(printed(run)?.contains("WA"), "{:?} gave no WA", run.command);
    }
    Ok(outcome("50 MB of wrong output", ours, peer, 30.0, Some(100.0)))
}

fn stress(lab: &Lab) -> Result<Outcome> {
    // cpk builds again what it has not seen compiled, and that is no part of a round.
    succeed(&mut lab.command(&format!("cpk stress {PROBLEM} --no-save --rounds 1")))?;
    let line = format!("cpk stress {PROBLEM} --json --no-save --seed 1 --seconds {STRESS_SECONDS}");
    let ours = lab.run("ours", lab.command(&line), None);
    let mut oj = oj(lab)?;
    oj.args(["generate-input", "--hack-expected", &quoted(lab, BRUTE)]);
    oj.args(["--hack-actual", &quoted(lab, PROBLEM), &(quoted(lab, "bench-runner") + " hats")]);
    oj.env("OJ_SECONDS", STRESS_SECONDS);
    let peer = lab.run("peer", oj, None);
    let [mut our_usage, mut peer_usage] = lab.best([&ours, &peer], 1)?;

    let report: serde_json::Value = serde_json::from_slice(&fs::read(&ours.output)?)?;
    our_usage.wall *= 1000.0 / report["rounds"].as_f64().context("cpk reported no rounds")?;
    let log = printed(&peer)?;
    ensure!(log.contains("2-th attempt") && !log.contains("FAILURE"), "oj's stress run failed");
    peer_usage.wall *= 1000.0 / log.matches("] hack...").count() as f64;
    Ok(outcome("1000 stress rounds of XOR Circle", our_usage, peer_usage, 4.0, None))
}

fn overhead(lab: &Lab) -> Result<Outcome> {
    let ours = lab.run("ours", lab.command(&format!("cpk test {PROBLEM}")), None);
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--release", "--package", PROBLEM]);
    let [ours, peer] = lab.best([&ours, &lab.run("peer", cargo, None)], lab.runs)?;
    Ok(over_cargo("`cpk test ID` with nothing to rebuild", ours.wall, peer.wall))
}

/// The row for a `task` that may take 50 ms more than cargo's part of it. Times are in seconds.
pub(super) fn over_cargo(task: &str, ours: f64, peer: f64) -> Outcome {
    let cells = vec![
        task.into(),
        "`cargo build` alone".into(),
        time(ours),
        time(peer),
        format!("{:+.0} ms", (ours - peer) * 1e3),
        "+50 ms".into(),
    ];
    Outcome { cells, met: ours - peer <= 0.05 }
}

/// `cpk` and `oj`, each set to judge `program` on these inputs and expected outputs.
fn test_runs(
    lab: &Lab,
    program: &str,
    cases: impl Iterator<Item = (String, String)>,
) -> Result<[Run; 2]> {
    let folder = lab.scratch.join("cases");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    for (index, (input, expected)) in cases.enumerate() {
        fs::write(folder.join(format!("{index}.in")), input)?;
        fs::write(folder.join(format!("{index}.out")), expected)?;
    }
    let (mut cpk, mut oj) = (lab.command("cpk test"), oj(lab)?);
    cpk.args(["--command", program, "--cases"]).arg(&folder);
    oj.args(["test", "--command", program, "--directory"]).arg(&folder);
    Ok([lab.run("ours", cpk, None), lab.run("peer", oj, None)])
}

/// The `oj` command, installed from PyPI on first use.
fn oj(lab: &Lab) -> Result<Command> {
    let folder = lab.scratch.join("peers/oj");
    let python: PathBuf = folder.join("bin/python");
    if !folder.join("bin/oj").exists() {
        succeed(Command::new("python3").args(["-m", "venv"]).arg(&folder))?;
        let package = format!("online-judge-tools=={OJ_VERSION}");
        succeed(Command::new(&python).args([
            "-m",
            "pip",
            "install",
            "-q",
            "setuptools",
            &package,
        ]))?;
    }
    let mut command = Command::new(python);
    command.args(["-u", "-c", OJ]).current_dir(&lab.scratch);
    Ok(command)
}

/// A binary's path as one word of a command line.
fn quoted(lab: &Lab, name: &str) -> String {
    format!("'{}'", lab.binary(name).to_string_lossy().replace('\'', r"'\''"))
}

fn printed(run: &Run) -> Result<String> {
    Ok(fs::read_to_string(&run.output)? + &fs::read_to_string(run.log())?)
}

fn outcome(job: &str, ours: Usage, peer: Usage, speedup: f64, mib: Option<f64>) -> Outcome {
    let cell = |usage: Usage| match mib {
        Some(_) => format!("{}, {:.1} MiB", time(usage.wall), usage.memory),
        None => time(usage.wall),
    };
    let cells = vec![
        job.into(),
        format!("`oj` {OJ_VERSION}"),
        cell(ours),
        cell(peer),
        figure(peer.wall / ours.wall) + "×",
        format!("{speedup}×{}", mib.map_or(String::new(), |mib| format!(", {mib} MiB"))),
    ];
    let met = peer.wall >= speedup * ours.wall && mib.is_none_or(|mib| ours.memory <= mib);
    Outcome { cells, met }
}
