//! Builds programs and measures their runs.

use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What a run used: seconds, and MiB at the peak.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu: f64,
    pub wall: f64,
    pub memory: f64,
}

/// A program to measure.
pub struct Run {
    pub command: Command,
    pub input: Option<PathBuf>,
    /// Takes stdout; stderr goes beside it, to [`Run::log`].
    pub output: PathBuf,
    pub exit_code: i32,
}

impl Run {
    pub fn log(&self) -> PathBuf {
        self.output.with_extension("log")
    }
}

pub struct Lab {
    pub root: PathBuf,
    /// Holds inputs, outputs and installed peers.
    pub scratch: PathBuf,
    pub runs: u32,
    binaries: PathBuf,
}

impl Lab {
    pub fn new(runs: u32) -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
        let program = std::env::current_exe()?;
        let target = program.ancestors().nth(2).context("not run from cargo's target folder")?;
        let scratch = target.join("bench");
        fs::create_dir_all(&scratch)?;
        Ok(Self { root, scratch, runs, binaries: target.join("release") })
    }

    /// Builds the binaries that these commands name.
    pub fn build<'a>(&self, commands: impl Iterator<Item = &'a String>) -> Result<()> {
        let mut names: BTreeSet<&str> =
            commands.filter_map(|line| line.split(' ').next()).collect();
        names.insert("bench-meter");
        // `cpk` and the problems are built apart from this crate, as their users build them.
        let mut builds = [Vec::new(), Vec::new(), Vec::new()];
        for name in names {
            let (group, package) = match name.split("--").next().unwrap_or(name) {
                "cpk" => (0, "cpk"),
                id if self.root.join("problems").join(id).is_dir() => (1, id),
                _ => (2, "cp-bench"),
            };
            builds[group].extend(["--package", package, "--bin", name]);
        }
        for targets in builds.iter().filter(|targets| !targets.is_empty()) {
            let mut cargo = Command::new("cargo");
            cargo.args(["build", "--quiet", "--release"]).args(targets).current_dir(&self.root);
            succeed(&mut cargo)?;
        }
        Ok(())
    }

    pub fn binary(&self, name: &str) -> PathBuf {
        self.binaries.join(name)
    }

    /// A release binary's name and its arguments, split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(self.binary(words.next().unwrap_or_default()));
        command.args(words).current_dir(&self.root);
        command
    }

    /// A run that should succeed; `label` names its output file.
    pub fn run(&self, label: &str, command: Command, input: Option<&Path>) -> Run {
        let output = self.scratch.join(format!("{label}.out"));
        Run { command, input: input.map(Path::to_owned), output, exit_code: 0 }
    }

    /// Stores what the command `line` prints as the current input.
    pub fn generate(&self, line: &str) -> Result<PathBuf> {
        let path = self.scratch.join("input");
        succeed(self.command(line).stdout(File::create(&path)?))?;
        Ok(path)
    }

    /// Lets `solution` talk to `interactor` about `input`, and fails unless it is accepted. Returns a
    /// file of all that the interactor said, on which the solution can run alone.
    pub fn converse(&self, solution: &str, interactor: &str, input: &Path) -> Result<PathBuf> {
        let path = self.scratch.join("replies");
        let mut player =
            self.command(solution).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut judge = (self.command(interactor).arg(input).arg(self.scratch.join("verdict")))
            .stdin(player.stdout.take().context("the solution has no stdout")?)
            .stdout(Stdio::piped())
            .spawn()?;
        let mut record = File::create(&path)?;
        let mut to_player = player.stdin.take().context("the solution has no stdin")?;
        for line in BufReader::new(judge.stdout.take().context("no stdout")?).lines() {
            let line = line? + "\n";
            record.write_all(line.as_bytes())?;
            to_player.write_all(line.as_bytes())?;
        }
        drop(to_player);
        ensure!(
            player.wait()?.success() && judge.wait()?.success(),
            "{interactor} rejects {solution}"
        );
        Ok(path)
    }

    /// Fails unless the checker accepts `output`.
    pub fn check(&self, checker: &str, input: &Path, output: &Path, expected: &Path) -> Result<()> {
        succeed(self.command(checker).args([input, output, expected]))
    }

    /// Takes the runs in turn, `rounds` times, and returns for each its least time and its
    /// greatest memory.
    pub fn best<const N: usize>(&self, runs: [&Run; N], rounds: u32) -> Result<[Usage; N]> {
        let mut best = [Usage { cpu: f64::INFINITY, wall: f64::INFINITY, memory: 0.0 }; N];
        for _ in 0..rounds {
            for (best, run) in best.iter_mut().zip(runs) {
                let usage = self.measure(run)?;
                best.cpu = best.cpu.min(usage.cpu);
                best.wall = best.wall.min(usage.wall);
                best.memory = best.memory.max(usage.memory);
            }
        }
        Ok(best)
    }

    fn measure(&self, run: &Run) -> Result<Usage> {
        let report = self.scratch.join("usage");
        let input = run.input.as_ref().map(File::open).transpose()?;
        let status = Command::new(self.binary("bench-meter"))
            .arg(&report)
            .arg(run.command.get_program())
            .args(run.command.get_args())
            .envs(run.command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(run.command.get_current_dir().unwrap_or(&self.root))
            .stdin(input.map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(&run.output)?)
            .stderr(File::create(run.log())?)
            .status()?;
        if status.code() != Some(run.exit_code) {
            bail!("{:?} ended with {status}; see {}", run.command, run.log().display());
        }
        let report = fs::read_to_string(report)?;
        match report.split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>()?[..] {
            [cpu, wall, kib] => Ok(Usage { cpu, wall, memory: kib / 1024.0 }),
            _ => bail!("the meter reported {report:?}"),
        }
    }
}

pub fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// What a command that must succeed prints.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
