//! `cpk bundle`

use super::Outcome;
use super::destination::Destination;
use crate::bundle::{Bundle, Bundler, Check, Checked, Unfit, Verifier};
use crate::files;
use crate::judge::{default_jobs, in_parallel};
use crate::report::{self, Progress};
use crate::scaffold::cargo_compete_judge;
use crate::workspace::{
    Build, CompileError, DEFAULT_JUDGE, OnlineJudge, Problem, Profile, Workspace,
};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::PathBuf;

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
    /// The judge to bundle for: atcoder, codeforces, library-checker, yukicoder, cses, aoj, kattis,
    /// dmoj, luogu, qoj, codechef, plain, or one of the workspace's [default: the problem's, or
    /// else atcoder]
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
    if args.all {
        return check_all(args, &Workspace::find()?);
    }
    let Subject { workspace, problem, file } = Subject::find(args.solution.as_deref())?;
    let contest = (problem.is_none() && args.judge.is_none()).then(|| cargo_compete_judge(&file));
    let judge = contest.flatten().unwrap_or(args.judge_name(problem.as_ref()));
    let judge = OnlineJudge::find(workspace.as_ref(), judge)?;
    // Another of a problem's files has its judge, but need not pass its cases.
    let problem =
        problem.filter(|it| it.solution(None).is_ok_and(|it| files::is_same(&it.source, &file)));
    let build = match &workspace {
        Some(workspace) => args.prepare(workspace, problem.as_slice())?,
        None => Build::default(),
    };
    let bundler = Bundler::new(workspace.as_ref())?;
    let graph = bundler.graph(&file, &judge)?;
    let bundle = Bundle::new(&graph)?;
    let delivery = args.destination.prepare(&bundler, &bundle)?;
    let verifier = args.verifier(&bundler, &judge)?;
    let on_demand = || bundler.verifier(&judge, None);
    let check = verifier.as_ref().map_or(Check::Quick(&on_demand), |verifier| {
        Check::Full(verifier, problem.as_ref().map(|problem| (problem, &build)))
    });
    let spinner = Progress::spinner("checking the bundle");
    let checked = bundle.check(&graph, check)?;
    drop(spinner);
    if checked.has_failures() {
        report::bundle::failures(&checked);
        bail!(Unfit("the bundle fails on the problem's cases, so it was not written".into()));
    }
    if let Some(problem) = problem.filter(|_| checked.was_only_compiled()) {
        report::bundle::no_cases(&problem);
    }
    report::bundle::summary(&checked);
    delivery.deliver(checked.bundle.text())?;
    Ok(Outcome::Passed)
}

/// The file to bundle, and where it belongs.
struct Subject {
    workspace: Option<Workspace>,
    problem: Option<Problem>,
    file: PathBuf,
}

impl Subject {
    /// A problem's file belongs to that problem's workspace. Any other has the workspace of the
    /// current folder, or else its own, if any.
    fn find(name: Option<&str>) -> Result<Self> {
        let Some(file) = name.filter(|name| name.ends_with(".rs")).map(PathBuf::from) else {
            let workspace = Workspace::find()?;
            let problem = workspace.problem(name)?;
            let file = problem.solution(None)?.source.clone();
            return Ok(Self { workspace: Some(workspace), problem: Some(problem), file });
        };
        let real =
            file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
        let own = Workspace::holding(&real)?;
        let problem = own
            .as_ref()
            .filter(|it| it.current_id().is_some())
            .map(|it| it.problem(None))
            .transpose()?;
        let workspace = match problem {
            Some(_) => own,
            None => Workspace::holding(&std::env::current_dir()?)?.or(own),
        };
        Ok(Self { workspace, problem, file })
    }
}

fn check_all(args: &Args, workspace: &Workspace) -> Result<Outcome> {
    let ids = workspace.ids()?;
    ensure!(!ids.is_empty(), "the workspace has no problems");
    let problems = ids.iter().map(|id| workspace.problem(Some(id))).collect::<Result<Vec<_>>>()?;
    let build = args.prepare(workspace, &problems)?;
    let bundler = Bundler::new(Some(workspace))?;
    let mut judges = BTreeMap::new();
    for name in problems.iter().map(|problem| args.judge_name(Some(problem))) {
        if !judges.contains_key(name) {
            let judge = workspace.judge(name)?;
            judges.insert(name, (args.verifier(&bundler, &judge)?, judge));
        }
    }

    let work = |problem| -> Result<Checked> {
        let (verifier, judge) = &judges[args.judge_name(Some(problem))];
        let graph = bundler.graph(&problem.solution(None)?.source, judge)?;
        let on_demand = || bundler.verifier(judge, None);
        let full = |verifier| Check::Full(verifier, Some((problem, &build)));
        let check = verifier.as_ref().map_or(Check::Quick(&on_demand), full);
        let checked = Bundle::new(&graph)?.check(&graph, check)?;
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

impl Args {
    /// Completes the problems' manifests, and builds their referees.
    fn prepare(&self, workspace: &Workspace, problems: &[Problem]) -> Result<Build> {
        super::add_named_crates(workspace, problems.iter().map(|problem| problem.id.as_str()))?;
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
