//! `cpk bundle`

use super::Outcome;
use super::destination::Destination;
use crate::bundle::{Bundle, Bundler, Unfit, Verifier};
use crate::judge::{Judge, default_jobs, in_parallel};
use crate::report::{self, Progress, bundle::Checked};
use crate::workspace::{
    Build, CompileError, DEFAULT_JUDGE, OnlineJudge, Problem, Profile, Workspace,
};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  cpk bundle agc035a --copy                     check it, then put it on the clipboard
  cpk bundle agc035a --judge plain -o a.rs      for a judge without any crates
  cpk bundle ~/a.rs --judge codeforces          any file, with this workspace's libraries
  cpk bundle --all                              check every problem's bundle";

/// Make the one source file to submit, after compiling it alone and judging it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A problem or a Rust file [default: the problem of the current folder]
    #[arg(value_name = "ID|FILE.rs")]
    solution: Option<String>,
    /// Check every problem's bundle, and write nothing
    #[arg(long, conflicts_with_all = ["solution", "output", "copy"])]
    all: bool,
    /// The judge to fit: atcoder, codeforces, library-checker, yukicoder, cses, aoj, kattis, plain,
    /// or one of the workspace's [default: the problem's, or else atcoder]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Skip the compile and the cases
    #[arg(long)]
    no_verify: bool,
    /// Verify with this compiler [default: the judge's version, from CPK_RUSTC or rustup]
    #[arg(long, value_name = "PATH", conflicts_with = "no_verify")]
    rustc: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    if args.all {
        return check_all(args, &workspace);
    }
    let file = args.solution.as_deref().filter(|name| name.ends_with(".rs")).map(Path::new);
    let problem =
        file.is_none().then(|| workspace.problem(args.solution.as_deref())).transpose()?;
    let judge = workspace.judge(args.judge_name(problem.as_ref()))?;
    let bundler = Bundler::new(&workspace)?;
    let mut bundle = match &problem {
        Some(problem) => bundler.problem(problem, &judge)?,
        None => bundler.file(file.unwrap_or(Path::new("")), &judge)?,
    };
    let delivery = args.destination.prepare(&bundler, &bundle)?;
    let verifier = args.verifier(&bundler, &judge)?;
    let build = args.build_referees(&workspace, problem.as_slice())?;
    let spinner = Progress::spinner("checking the bundle");
    let checked = check(&mut bundle, &judge, verifier.as_ref(), problem.as_ref(), &build)?;
    drop(spinner);
    if checked.has_failures() {
        report::bundle::failures(&checked);
        bail!(Unfit("the bundle fails on the problem's cases, so it was not written".into()));
    }
    if let Some(problem) = problem.filter(|_| checked.was_only_compiled()) {
        report::bundle::no_cases(&problem);
    }
    report::bundle::summary(&checked);
    delivery.deliver(bundle.text())?;
    Ok(Outcome::Passed)
}

fn check_all(args: &Args, workspace: &Workspace) -> Result<Outcome> {
    let ids = workspace.ids()?;
    ensure!(!ids.is_empty(), "the workspace has no problems");
    let problems = ids.iter().map(|id| workspace.problem(Some(id))).collect::<Result<Vec<_>>>()?;
    let bundler = Bundler::new(workspace)?;
    let mut judges = BTreeMap::new();
    for name in problems.iter().map(|problem| args.judge_name(Some(problem))) {
        if !judges.contains_key(name) {
            let judge = workspace.judge(name)?;
            judges.insert(name, (args.verifier(&bundler, &judge)?, judge));
        }
    }
    let build = args.build_referees(workspace, &problems)?;

    let work = |problem| -> Result<Checked> {
        let (verifier, judge) = &judges[args.judge_name(Some(problem))];
        let mut bundle = bundler.problem(problem, judge)?;
        let checked = check(&mut bundle, judge, verifier.as_ref(), Some(problem), &build)?;
        let cases = problem.cases_dir.display();
        ensure!(
            !checked.was_only_compiled(),
            "no case was judged: {cases} has none with an expected output"
        );
        Ok(checked)
    };
    let progress = Progress::bar(problems.len());
    let (mut failed, mut errors) = (0, 0);
    in_parallel(&problems, default_jobs(), work, |problem, result| {
        match &result {
            Ok(checked) => failed += usize::from(checked.has_failures()),
            Err(error) if error.is::<Unfit>() || error.is::<CompileError>() => failed += 1,
            Err(_) => errors += 1,
        }
        progress.above(|| report::bundle::row(&problem.id, &result));
        progress.step();
    });
    drop(progress);
    report::bundle::total(problems.len(), failed + errors);
    Ok(if errors > 0 { Outcome::Incomplete } else { Outcome::failed_if(failed > 0) })
}

/// Checks the bundle's size. With a verifier, also compiles it and judges it on the problem's cases.
fn check(
    bundle: &mut Bundle,
    judge: &OnlineJudge,
    verifier: Option<&Verifier>,
    problem: Option<&Problem>,
    build: &Build,
) -> Result<Checked> {
    bundle.check_size(judge)?;
    let Some(verifier) = verifier else { return Ok(Checked::unverified(bundle, judge)) };
    let cases = problem.map_or(Ok(Vec::new()), Problem::cases)?;
    let compiled = verifier.compile(bundle, !cases.is_empty())?;
    // Mending may have added a few bytes.
    bundle.check_size(judge)?;
    let mut checked = Checked::unverified(bundle, judge);
    checked.compiler = Some(verifier.compiler.version.clone());
    if let Some(problem) = problem {
        let judged = Judge::of(problem, build)?.judge_cases(&compiled.executable, &cases)?;
        checked.cases = cases.into_iter().map(|case| case.name).zip(judged).collect();
    }
    Ok(checked)
}

impl Args {
    fn build_referees(&self, workspace: &Workspace, problems: &[Problem]) -> Result<Build> {
        let problems = problems.iter().filter(|_| !self.no_verify);
        let referees = problems.filter_map(|problem| problem.referee().transpose());
        super::build(workspace, &referees.collect::<Result<Vec<_>>>()?, Profile::Release)
    }

    fn judge_name<'a>(&'a self, problem: Option<&'a Problem>) -> &'a str {
        let own = problem.and_then(|problem| problem.metadata.judge.as_deref());
        self.judge.as_deref().or(own).unwrap_or(DEFAULT_JUDGE)
    }

    /// Also says so if the compiler is not the judge's.
    fn verifier<'a>(
        &self,
        bundler: &'a Bundler,
        judge: &OnlineJudge,
    ) -> Result<Option<Verifier<'a>>> {
        if self.no_verify {
            return Ok(None);
        }
        let verifier = bundler.verifier(judge, self.rustc.as_deref())?;
        if !verifier.compiler.is_release(&judge.rustc) {
            report::bundle::other_compiler(judge, &verifier.compiler, self.rustc.is_some());
        }
        Ok(Some(verifier))
    }
}
