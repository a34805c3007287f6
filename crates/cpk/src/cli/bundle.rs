//! `cpk bundle`

use super::destination::Destination;
use super::options::{FeatureOptions, JudgingOptions};
use super::subject::Subject;
use super::{Outcome, outcome_of};
use crate::bundle::{Bundle, Bundler, Check, Checked};
use crate::cargo::{Build, Way};
use crate::judge::{Suspect, default_jobs, in_parallel};
use crate::report::{self, Progress, hints};
use crate::scaffold::lacking_crates;
use crate::workspace::{Problem, Workspace};
use anyhow::{Result, anyhow, bail, ensure};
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
    /// Do not compile the bundle or run the cases
    #[arg(long, conflicts_with_all = ["compile_only", "rustc"])]
    no_verify: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    check: CheckOptions,
}

/// How a bundle is made and checked.
#[derive(clap::Args)]
pub(super) struct CheckOptions {
    /// The judge to bundle for: atcoder, codeforces, library-checker, yukicoder, cses, aoj, kattis,
    /// dmoj, luogu, qoj, codechef, plain, or one of the workspace's [default: the problem's, or
    /// else atcoder]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Compile the bundle, but do not run the cases
    #[arg(long)]
    compile_only: bool,
    /// Only `cpk bundle` offers this.
    #[arg(skip)]
    is_skipped: bool,
    /// Verify with this compiler [default: the judge's version, from CPK_RUSTC or rustup]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    #[command(flatten)]
    features: FeatureOptions,
    #[command(flatten)]
    judging: JudgingOptions,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let options = CheckOptions { is_skipped: args.no_verify, ..args.check };
    if args.all {
        return check_all(&options, &Workspace::find()?);
    }
    options.bundle(&Subject::find(args.solution.as_deref())?, "bundle", |bundler, bundle| {
        let delivery = args.destination.prepare(bundler, bundle)?;
        Ok(|text: &str| delivery.deliver(text))
    })
}

/// A problem that cannot be read fails in its own row, and the others are still checked.
fn check_all(args: &CheckOptions, workspace: &Workspace) -> Result<Outcome> {
    let ids = workspace.ids()?;
    ensure!(!ids.is_empty(), "the workspace has no problems");
    let read = |id| Problem::read(workspace, id).and_then(|it| args.adjust(it));
    let problems: Vec<_> = ids.iter().map(|id| (id, read(id))).collect();
    let referees =
        args.prepare(workspace, &Vec::from_iter(problems.iter().flat_map(|it| &it.1)))?;
    let bundler = Bundler::new(Some(workspace), args.rustc.clone())?;

    let work = |(_, read): &(_, Result<Problem>)| -> Result<Checked> {
        let problem = read.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let judge = args.judge.as_deref().unwrap_or(problem.metadata.judge_name());
        let judge = workspace.online_judge(judge)?;
        let file = &problem.solution(None)?.source;
        let mut draft = bundler.draft(file, &judge, &args.features.chosen())?;
        let checked = bundler.check(&mut draft, args.check(Some(problem), &referees))?;
        checked.lacks(problem).map_or(Ok(checked), |cause| bail!("no case was judged: {cause}"))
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

impl CheckOptions {
    /// Makes and checks the bundle for `command`. Before the check, `prepare` gives what takes its
    /// text if it passes.
    pub(super) fn bundle<D: FnOnce(&str) -> Result<()>>(
        &self,
        subject: &Subject,
        command: &str,
        prepare: impl FnOnce(&Bundler, &Bundle) -> Result<D>,
    ) -> Result<Outcome> {
        subject.problem.iter().for_each(report::bundle::subject);
        let judge = subject.online_judge(self.judge.as_deref())?;
        let problem = subject.solved_problem().map(|it| self.adjust(it.clone())).transpose()?;
        let workspace = subject.workspace.as_ref();
        let referees = workspace.map(|it| self.prepare(it, &Vec::from_iter(&problem)));
        let referees = referees.transpose()?.unwrap_or_default();
        let check = self.check(problem.as_ref(), &referees);

        let bundler = Bundler::new(workspace, self.rustc.clone())?;
        let mut draft = bundler.draft(&subject.file, &judge, &self.features.chosen())?;
        let deliver = prepare(&bundler, &draft.bundle)?;
        let spinner = Progress::spinner("checking the bundle");
        let checked = bundler.check(&mut draft, check);
        drop(spinner);
        let checked = match checked {
            Ok(checked) => checked,
            Err(error) => {
                report::bundle::refusal(command, &error, &draft.bundle, &judge, check);
                return Ok(outcome_of(&error));
            }
        };
        if let Some((workspace, problem)) = workspace.zip(problem.as_ref())
            && let Some(grader) = checked.grader.as_ref().filter(|_| checked.has_failures())
        {
            report::bundle::failures(&checked);
            let mut suspect = Suspect::new(grader, Way::Plain);
            suspect.stack_mib = judge.stack_mib.map(u64::from);
            checked.cases.iter().for_each(|(name, judged)| suspect.add(name, judged));
            hints::clues(&suspect, &mut (workspace, problem.solution(None)?), report::err);
            report::bundle::ways_past_cases(command, &problem.id, &checked);
            return Ok(checked.outcome());
        }
        report::bundle::summary(&checked, problem.as_ref());
        deliver(checked.bundle.text())?;
        Ok(Outcome::Passed)
    }

    fn runs_cases(&self) -> bool {
        !self.is_skipped && !self.compile_only
    }

    /// The most thorough check that the options allow.
    fn check<'a>(&self, problem: Option<&'a Problem>, referees: &'a Build) -> Check<'a> {
        match problem {
            _ if self.is_skipped => Check::Doubts,
            Some(problem) if self.runs_cases() => Check::Cases(problem, referees),
            _ => Check::Compile,
        }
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
        let may_lack =
            |it: &&&Problem| lacking_crates(workspace, it).is_ok_and(|it| !it.is_empty());
        let solutions = problems.iter().filter(may_lack).flat_map(|it| it.solution(None));
        // The bundler finds the crates by itself, so it does not need this build to succeed.
        let _ = super::build(workspace, &Vec::from_iter(solutions), Way::Plain);
        let problems = problems.iter().filter(|_| self.runs_cases());
        let referees: Vec<_> = problems.flat_map(|problem| problem.referees()).flatten().collect();
        super::build(workspace, &referees, Way::Plain)
    }
}
