//! The waits during a contest, in a personal workspace: `cpk watch` and `cpk find`.

use super::Job;
use super::runner::over_cargo;
use crate::lab::{Lab, succeed};
use crate::table::{Outcome, time};
use anyhow::{Context, Result};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// A contest's worth.
const PROBLEMS: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];
const SAMPLES: usize = 3;

pub fn jobs() -> [Job; 2] {
    [Job::tool("watch-overhead", &[], overhead), Job::tool("find-time", &[], find)]
}

fn find(lab: &Lab) -> Result<Outcome> {
    let command = in_folder(lab.command("cpk find when connected"), &contest(lab, "alone")?);
    let [ours] = lab.best([&lab.run("ours", command, None)], lab.runs)?;
    let cells = ["`cpk find when connected`", "–", &time(ours.wall), "–", "–", "500 ms"];
    Ok(Outcome { cells: cells.map(String::from).into(), met: ours.wall <= 0.5 })
}

/// From a save to the verdict, beside cargo's own time for that save.
fn overhead(lab: &Lab) -> Result<Outcome> {
    let (watched, alone) = (contest(lab, "watched")?, contest(lab, "alone")?);
    save(&watched, 0)?;
    let mut cpk = in_folder(lab.command("cpk watch"), &watched).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(cpk.stdout.take().context("cpk has no stdout")?).lines();
    let mut verdict = || {
        let line = lines.by_ref().flatten().find(|line| line.contains(" passed, "));
        line.filter(|it| it.ends_with(" 0 failed")).context("the solution did not pass")
    };
    let mut cargo = in_folder(Command::new("cargo"), &alone);
    cargo.args(["build", "--release", "--package", "c"]);

    let mut measure = || {
        verdict()?;
        let (mut ours, mut peer) = (f64::INFINITY, f64::INFINITY);
        // A compile's time varies more than the difference that is looked for.
        for version in 1..=3 * lab.runs {
            let start = save(&watched, version)?;
            verdict()?;
            ours = ours.min(start.elapsed().as_secs_f64());
            let start = save(&alone, version)?;
            succeed(&mut cargo)?;
            peer = peer.min(start.elapsed().as_secs_f64());
        }
        anyhow::Ok((ours, peer))
    };
    let times = measure();
    cpk.kill().and_then(|()| cpk.wait())?;
    let (ours, peer) = times?;
    let task = format!("From a save to the verdict of `cpk watch`, on {SAMPLES} samples");
    Ok(over_cargo(&task, ours, peer))
}

/// A new personal workspace with its problems.
fn contest(lab: &Lab, name: &str) -> Result<PathBuf> {
    let root = lab.scratch.join(name);
    if root.exists() {
        fs::remove_dir_all(&root)?;
    }
    succeed(lab.command("cpk init").arg(&root).stdout(Stdio::null()))?;
    for id in PROBLEMS {
        succeed(&mut in_folder(lab.command(&format!("cpk new {id}")), &root))?;
        for sample in 1..=SAMPLES {
            fs::write(root.join(format!("testcases/{id}/sample-{sample}.in")), "2\n1 2\n")?;
            fs::write(root.join(format!("testcases/{id}/sample-{sample}.out")), "3\n")?;
        }
    }
    Ok(root)
}

fn in_folder(mut command: Command, root: &Path) -> Command {
    command.current_dir(root).env_remove("CARGO_TARGET_DIR");
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Writes a new version of problem C's solution, and returns when it did.
fn save(root: &Path, version: u32) -> Result<Instant> {
    let solution = format!(
        r#"fn main() {{
    proconio::input! {{ n: usize, a: [i64; n] }}
    println!("{{}}", a.iter().sum::<i64>() % {});
}}"#,
        1000 + version
    );
    let start = Instant::now();
    fs::write(root.join("problems/c/src/main.rs"), solution)?;
    Ok(start)
}
