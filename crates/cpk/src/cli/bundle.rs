//! `cpk bundle`

use super::destination::Destination;
use super::options::JudgingOptions;
use super::overflow::{self, Failures, Suspect};
use super::subject::Subject;
use super::{Outcome, outcome_of};
use crate::bundle::{Bundle, Bundler, Check, Checked, Unfit, Verifier};
use crate::files;
use crate::judge::{default_jobs, in_parallel};
use crate::report::{self, Progress};
use crate::workspace::{Build, DEFAULT_JUDGE, OnlineJudge, Problem, Profile, Workspace};
use anyhow::{Result, anyhow, bail, ensure};
use std::collections::btree_map::{BTreeMap, Entry};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  cpk bundle agc035a --copy                     check it, then put it on the clipboard
  cpk bundle agc035a --judge plain -o a.rs      for a judge without any crates
  cpk bundle ~/a.rs --judge codeforces          any file, with this workspace's libraries
  cpk bundle agc035a --compile-only             compile it, but do not run the cases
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
    /// Compile the bundle, but do not run the cases
    #[arg(long, conflicts_with = "no_verify")]
    compile_only: bool,
    /// Do not compile the bundle or run the cases
    #[arg(long)]
    no_verify: bool,
    /// Verify with this compiler [default: the judge's version, from CPK_RUSTC or rustup]
    #[arg(long, value_name = "PATH", conflicts_with = "no_verify")]
    rustc: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    judging: JudgingOptions,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    if args.all {
        return check_all(args, &Workspace::find()?);
    }
    let subject = Subject::find(args.solution.as_deref())?;
    subject.problem.iter().for_each(report::bundle::subject);
    let judge = subject.online_judge(args.judge.as_deref())?;
    let Subject { workspace, problem, file } = subject;
    // Another of a problem's files has its judge, but need not pass its cases.
    let problem =
        problem.filter(|it| it.solution(None).is_ok_and(|it| files::is_same(&it.source, &file)));
    let problem = problem.map(|it| args.adjust(it)).transpose()?;
    let build = match &workspace {
        Some(workspace) => args.prepare(workspace, &Vec::from_iter(&problem))?,
        None => Build::default(),
    };
    let bundler = Bundler::new(workspace.as_ref())?;
    let graph = bundler.graph(&file, &judge)?;
    let bundle = Bundle::new(&graph)?;
    let delivery = args.destination.prepare(&bundler, &bundle)?;
    let verifier = args.verifier(&bundler, &judge)?;
    let judged_on = problem.as_ref().filter(|_| args.runs_cases());
    let check = choose_check(&bundler, verifier.as_ref(), judged_on, &build);
    // The hint about compiling is of no use if it is the size that fails.
    let may_not_compile = verifier.is_some() && bundle.fits(&judge);
    let spinner = Progress::spinner("checking the bundle");
    let checked = bundle.check(&graph, check);
    drop(spinner);

    let checked = match checked {
        Ok(checked) => checked,
        Err(error) => {
            report::error(&error);
            match judged_on {
                _ if error.is::<Unfit>() && may_not_compile => report::bundle::ways_past_compile(),
                Some(problem) if !error.is::<Unfit>() => {
                    report::bundle::way_past_referees(&problem.id)
                }
                _ => {}
            }
            return Ok(outcome_of(&error));
        }
    };
    if let Some((workspace, problem)) = workspace.as_ref().zip(judged_on) {
        if checked.has_failures() {
            explain_failures(workspace, problem, &checked)?;
            return Ok(checked.outcome());
        }
        if let Some(cause) = checked.lacks(problem) {
            report::warning(&format!("the bundle was not judged: {cause}"));
        }
        let hints = checked.results().flat_map(|it| &it.hint);
        report::err(&report::hints::of(Some(&problem.id), hints));
    }
    report::bundle::summary(&checked);
    delivery.deliver(checked.bundle.text())?;
    Ok(Outcome::Passed)
}

/// The most thorough check that these allow.
fn choose_check<'a>(
    bundler: &'a Bundler,
    verifier: Option<&'a Verifier>,
    judged_on: Option<&'a Problem>,
    referees: &'a Build,
) -> Check<'a> {
    match (verifier, judged_on) {
        (None, _) => Check::Doubts(bundler),
        (Some(verifier), None) => Check::Compile(verifier),
        (Some(verifier), Some(problem)) => Check::Cases { verifier, problem, referees },
    }
}

fn explain_failures(workspace: &Workspace, problem: &Problem, checked: &Checked) -> Result<()> {
    report::bundle::failures(checked);
    report::error(&anyhow!("the bundle fails on the problem's cases, so it was not written"));
    let (program, mut failures) = (problem.solution(None)?, Failures::default());
    checked.cases.iter().for_each(|(name, judged)| failures.add(name, judged));
    let suspect = checked.grader.as_ref().map(|grader| Suspect {
        program,
        grader,
        failures: &failures,
        seed: None,
    });
    report::err(&overflow::explain(workspace, suspect.as_slice()));
    report::bundle::ways_past_cases(&problem.id, checked);
    Ok(())
}

/// A problem that cannot be read fails in its own row, and the others are still checked.
fn check_all(args: &Args, workspace: &Workspace) -> Result<Outcome> {
    let ids = workspace.ids()?;
    ensure!(!ids.is_empty(), "the workspace has no problems");
    let mut judges = BTreeMap::new();
    let mut read = |id: &String| -> Result<_> {
        let problem = args.adjust(Problem::read(workspace, id)?)?;
        let name = args.judge.as_deref().or(problem.metadata.judge.as_deref());
        let judge = match judges.entry(name.unwrap_or(DEFAULT_JUDGE).to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let judge = workspace.online_judge(new.key())?;
                new.insert(judge)
            }
        };
        Ok((judge.clone(), problem))
    };
    let problems: Vec<_> = ids.iter().map(|id| (id, read(id))).collect();
    let readable = || problems.iter().flat_map(|(_, read)| read);
    let build = args.prepare(workspace, &Vec::from_iter(readable().map(|(_, problem)| problem)))?;
    let bundler = Bundler::new(Some(workspace))?;
    let mut verifiers = BTreeMap::new();
    for (judge, _) in readable() {
        if let Entry::Vacant(new) = verifiers.entry(&judge.name) {
            new.insert(args.verifier(&bundler, judge)?);
        }
    }

    let work = |(_, read): &(_, Result<(OnlineJudge, Problem)>)| -> Result<Checked> {
        let (judge, problem) = read.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let graph = bundler.graph(&problem.solution(None)?.source, judge)?;
        let judged_on = args.runs_cases().then_some(problem);
        let check = choose_check(&bundler, verifiers[&judge.name].as_ref(), judged_on, &build);
        let checked = Bundle::new(&graph)?.check(&graph, check)?;
        if let Some(cause) = checked.lacks(problem) {
            bail!("no case was judged: {cause}");
        }
        Ok(checked)
    };
    let (progress, mut outcomes) = (Progress::bar(problems.len()), Vec::new());
    in_parallel(&problems, default_jobs(), work, |(id, _), result| {
        outcomes.push(result.as_ref().map_or_else(outcome_of, Checked::outcome));
        progress.above(|| report::bundle::row(id, &result));
        progress.step();
    });
    drop(progress);
    let failed = outcomes.iter().filter(|&&outcome| outcome != Outcome::Passed).count();
    report::bundle::total(problems.len(), failed);
    Ok(Outcome::of_all(outcomes))
}

impl Args {
    fn runs_cases(&self) -> bool {
        !self.no_verify && !self.compile_only
    }

    /// The problem with the settings of the command line.
    fn adjust(&self, problem: Problem) -> Result<Problem> {
        let problem = problem.with(&self.judging.settings(None)?)?;
        if self.runs_cases() {
            report::doubtful_settings(Some(&problem.id), &problem.metadata);
        }
        Ok(problem)
    }

    /// Completes the problems' manifests, and builds their referees. A missing referee is
    /// reported when its problem is judged.
    fn prepare(&self, workspace: &Workspace, problems: &[&Problem]) -> Result<Build> {
        super::add_named_crates(workspace, problems.iter().map(|problem| problem.id.as_str()))?;
        let problems = problems.iter().filter(|_| self.runs_cases());
        let referees: Vec<_> = problems.flat_map(|problem| problem.referees()).flatten().collect();
        super::build(workspace, &referees, Profile::Release)
    }

    /// None under `--no-verify`. Warns if the compiler is not the judge's.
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
