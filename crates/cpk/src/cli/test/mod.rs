//! `cpk test`

mod file;
mod follow_up;
mod selection;
mod suites;
mod test_run;

use super::Outcome;
use super::options::{FeatureOptions, JudgingOptions, ProgramOptions};
use crate::judge::{CaseSource, Executable, TestRequest};
use crate::report::{self, test::Style};
use crate::workspace::Watcher;
use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use clap::{Args as _, FromArgMatches};
use selection::Selection;
use std::path::PathBuf;
use std::time::Duration;
use test_run::TestRun;

const EXAMPLES: &str = "\
Examples:
  cpk test                                      every problem
  cpk test abc392                               every problem of a contest
  cpk test agc035a --watch                      again on every save
  cpk test agc035a --large                      the generator's large inputs, for time and memory
  cpk test agc035a --case 2 -v                  sample-2 alone, with all its texts
  cpk test agc035a --solution brute --accept    fill in the missing expected outputs
  cpk test agc035a --cases ~/Downloads/A        on the judge's own cases
  cpk test src/bin/a.rs --cases test            a Rust file in any repository
  cpk test --command 'python3 a.py' --cases t   any program, outside a workspace";

/// A run cannot be stopped, so it starts only after this long without a change.
const SETTLED: Duration = Duration::from_millis(100);

/// Judge solutions on their cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Problems or contests, or one Rust file [default: the problem of the current folder, or else
    /// all]
    #[arg(value_name = "ID|FILE.rs")]
    ids: Vec<String>,
    /// Take one problem's cases from DIR
    #[arg(long, value_name = "DIR", conflicts_with = "testcases")]
    cases: Option<PathBuf>,
    /// Take each problem's cases from its folder in ROOT; with no ID, test those that have one
    #[arg(long, value_name = "ROOT")]
    testcases: Option<PathBuf>,
    /// Run the generator's large inputs under the limits, in place of the cases
    #[arg(long, conflicts_with_all = ["cases", "testcases", "accept"])]
    large: bool,
    /// Judge only this case; may be repeated
    #[arg(long, value_name = "NAME")]
    case: Vec<String>,
    /// Save the output as the expected one, for cases that have none
    #[arg(long, conflicts_with = "watch")]
    accept: bool,
    /// Judge any program on --cases DIR, or in place of a problem's solution
    #[arg(long, short, value_name = "CMD", conflicts_with_all = ["solution", "checked"])]
    command: Option<String>,
    /// The judge whose crates and edition FILE.rs is built with [default: as for `cpk bundle`]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    #[command(flatten)]
    features: FeatureOptions,
    #[command(flatten)]
    program: ProgramOptions,
    /// Cases to run in parallel [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=256))]
    jobs: Option<usize>,
    /// Run again on every save
    #[arg(long, short)]
    watch: bool,
    /// Show the input, output, expected output and stderr of every case, and all compiler messages
    #[arg(long, short)]
    verbose: bool,
    /// Print one JSON document and nothing else on stdout
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    judging: JudgingOptions,
}

impl Args {
    fn style(&self) -> Style {
        match (self.json, self.verbose) {
            (true, _) => Style::Json,
            (_, true) => Style::Verbose,
            _ => Style::Usual,
        }
    }

    fn request(&self) -> Result<TestRequest> {
        let source = match (&self.cases, &self.testcases) {
            _ if self.large => CaseSource::Large,
            (Some(dir), _) => CaseSource::Folder(dir.clone()),
            (_, Some(root)) => CaseSource::Root(root.clone()),
            (None, None) => CaseSource::Own,
        };
        Ok(TestRequest {
            source,
            only: self.case.clone(),
            command: self.command.as_deref().map(Executable::from_command).transpose()?,
            role: self.program.solution.clone(),
            settings: self.judging.settings(None)?,
        })
    }
}

/// `cpk test ID`, on one screen.
pub(super) fn briefly(id: &str) -> Result<Outcome> {
    let matches =
        Args::augment_args(clap::Command::new("test")).try_get_matches_from(["test", "--", id])?;
    let args = Args::from_arg_matches(&matches)?;
    TestRun::new(&args, Style::Brief, &mut Vec::new()).run(&Selection::of(&args)?)
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let mut selection = Selection::of(args)?;
    if !args.watch {
        return TestRun::new(args, args.style(), &mut Vec::new()).run(&selection);
    }
    // What the builds so far have read. A build that fails early does not tell all of it.
    let mut sources = Vec::new();
    loop {
        let mut watcher = Watcher::start(&selection.paths(args)?)?;
        report::watch::run(args.json, || {
            TestRun::new(args, args.style(), &mut sources).run(&selection).map(drop)
        });
        sources.sort();
        sources.dedup();
        watcher.add(&sources)?;
        watcher.wait(SETTLED)?;
        // Problems come and go. If a save broke the workspace, the run will say so.
        selection = Selection::of(args).unwrap_or(selection);
    }
}
