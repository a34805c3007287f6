//! `cpk test`

use super::Outcome;
use super::options::{LimitOptions, ProgramOptions};
use crate::judge::{Executable, Judge, Limits, Rule, Suite, Task, default_jobs};
use crate::report::{self, test::Report};
use crate::workspace::CaseFiles;
use crate::workspace::{Build, Case, CompileError, Metadata, Problem, Program, Watcher, Workspace};
use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  cpk test                                      every problem
  cpk test agc035a --watch                      again on every save
  cpk test agc035a --checked                    with overflow checks
  cpk test agc035a --cases ~/Downloads/A        on the judge's own cases
  cpk test --command 'python3 a.py' --cases t   any program, outside a workspace";

/// Judge solutions on their cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problems [default: that of the current folder, or else all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Take one problem's cases from DIR
    #[arg(long, value_name = "DIR", conflicts_with = "testcases")]
    cases: Option<PathBuf>,
    /// Take each problem's cases from its folder in ROOT; with no ID, test those that have one
    #[arg(long, value_name = "ROOT")]
    testcases: Option<PathBuf>,
    /// Judge any program on --cases DIR, or in place of a problem's solution
    #[arg(long, short, value_name = "CMD", conflicts_with_all = ["solution", "checked"])]
    command: Option<String>,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    limits: LimitOptions,
    /// Accept absolute or relative error up to EPS
    #[arg(long, value_name = "EPS", value_parser = tolerance)]
    float: Option<f64>,
    /// Cases at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=256))]
    jobs: Option<usize>,
    /// Run again on every save
    #[arg(long, short)]
    watch: bool,
    /// Print one JSON document and nothing else on stdout
    #[arg(long)]
    json: bool,
}

fn tolerance(text: &str) -> Result<f64> {
    let tolerance = text.parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0);
    tolerance.context("expected a number of at least 0, such as 1e-6")
}

/// What is to be tested.
enum Selection {
    /// `--command` on `--cases`, without a workspace.
    Folder(PathBuf),
    Problems(Workspace, Vec<String>),
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let mut selection = args.select()?;
    if !args.watch {
        return test(args, &selection);
    }
    loop {
        let watcher = Watcher::start(&args.watched(&selection))?;
        report::test::watched_run(args.json, || test(args, &selection).map(drop));
        watcher.wait()?;
        // Problems come and go. If a save broke the workspace, the run will say so.
        selection = args.select().unwrap_or(selection);
    }
}

fn test(args: &Args, selection: &Selection) -> Result<Outcome> {
    let mut report = Report::new(args.json);
    let command = args.command.as_deref().map(Executable::from_command).transpose()?;
    let suites = match selection {
        Selection::Folder(dir) => {
            let judge = Judge { limits: Limits::of(&Metadata::default()), rule: Rule::Tokens };
            vec![Suite {
                problem: dir.display().to_string(),
                judge: args.adjust(judge)?,
                solution: command.context("--command is missing")?,
                cases: args.cases_in(dir)?,
                wrong_programs: Vec::new(),
            }]
        }
        Selection::Problems(workspace, ids) => {
            build_suites(args, workspace, ids, command.as_ref(), &mut report)?
        }
    };
    let tasks: Vec<_> = suites.iter().flat_map(Suite::tasks).collect();
    report.expect(tasks.len());
    Task::run_all(&tasks, args.jobs.unwrap_or_else(default_jobs), |task, finding| {
        report.finding(&task.suite.problem, finding);
    });
    let tally = report.finish()?;
    Ok(if tally.errors > 0 { Outcome::Incomplete } else { Outcome::failed_if(tally.failed > 0) })
}

/// A problem with what must be built for it.
struct Plan {
    problem: Problem,
    cases: Vec<Case>,
    /// Absent under `--command`.
    solution: Option<Program>,
    referee: Option<Program>,
    wrong_programs: Vec<Program>,
}

impl Plan {
    fn programs(&self) -> impl Iterator<Item = &Program> {
        self.solution.iter().chain(&self.referee).chain(&self.wrong_programs)
    }
}

/// A problem that cannot be read or built is reported and left out.
fn build_suites(
    args: &Args,
    workspace: &Workspace,
    ids: &[String],
    command: Option<&Executable>,
    report: &mut Report,
) -> Result<Vec<Suite>> {
    let (names, mut plans) = (workspace.binary_names()?, Vec::new());
    for id in ids {
        let plan = Problem::read(workspace, id).and_then(|problem| args.plan(problem));
        match plan.and_then(|plan| names.check(plan.programs()).map(|()| plan)) {
            Ok(plan) => plans.push(plan),
            Err(error) => report.error(id, &error),
        }
    }
    let programs: Vec<_> = plans.iter().flat_map(Plan::programs).collect();
    let build = super::build(workspace, &programs, args.program.profile())?;

    let mut suites = Vec::new();
    for plan in &plans {
        match suite(args, plan, &build, command, report).map_err(anyhow::Error::downcast) {
            Ok(suite) => suites.push(suite),
            Err(Ok(error)) => report.compile_error(&error, &plan.cases),
            Err(Err(error)) => report.error(&plan.problem.id, &error),
        }
    }
    Ok(suites)
}

fn suite(
    args: &Args,
    plan: &Plan,
    build: &Build,
    command: Option<&Executable>,
    report: &mut Report,
) -> Result<Suite> {
    let built = |program| -> Result<_, CompileError> { build.binary(program).map(Executable::of) };
    let solution = plan.solution.as_ref().map(built).transpose()?;
    let mut suite = Suite {
        problem: plan.problem.id.clone(),
        solution: solution.or(command.cloned()).context("there is no program to judge")?,
        judge: args.adjust(Judge::of(&plan.problem, build)?)?,
        cases: plan.cases.clone(),
        wrong_programs: Vec::new(),
    };
    if !suite.cases.iter().any(|case| suite.judge.can_judge(case)) {
        report.nothing_to_judge(
            &suite.problem,
            &args.cases_dir(&plan.problem.cases_dir),
            !args.ids.is_empty(),
        );
        return Ok(suite);
    }
    for program in &plan.wrong_programs {
        match built(program) {
            Ok(executable) => suite.wrong_programs.push((program.role.clone(), executable)),
            Err(error) => report.compile_error(&error, &[]),
        }
    }
    Ok(suite)
}

impl Args {
    fn select(&self) -> Result<Selection> {
        for folder in self.cases.iter().chain(&self.testcases) {
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        }
        if let (Some(_), Some(dir), []) = (&self.command, &self.cases, &self.ids[..]) {
            return Ok(Selection::Folder(dir.clone()));
        }
        const WHICH_CASES: &str = "--command needs --cases DIR, or a problem's ID";
        let workspace = Workspace::find();
        let workspace =
            if self.command.is_some() { workspace.context(WHICH_CASES) } else { workspace }?;

        let mut ids = Vec::new();
        for name in &self.ids {
            let id = workspace.resolve(Some(name))?;
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        ids.extend(workspace.current_id().filter(|_| self.ids.is_empty()));
        ensure!(self.cases.is_none() || ids.len() == 1, "--cases is for one problem; name it");
        ensure!(self.command.is_none() || !ids.is_empty(), WHICH_CASES);
        if ids.is_empty() {
            ids = workspace.ids()?;
            if let Some(root) = &self.testcases {
                ids.retain(|id| root.join(id).is_dir());
                ensure!(!ids.is_empty(), "no folder in {} has a problem's id", root.display());
            }
            if let Some(role) = &self.program.solution {
                let lacks_it = |problem: Problem| problem.program(role).is_err();
                ids.retain(|id| !Problem::read(&workspace, id).is_ok_and(lacks_it));
                ensure!(!ids.is_empty(), "no problem has a program named {role:?}");
            }
        }
        Ok(Selection::Problems(workspace, ids))
    }

    fn plan(&self, problem: Problem) -> Result<Plan> {
        let solution =
            self.command.is_none().then(|| problem.solution(self.program.solution.as_deref()));
        // Only a problem's own cases promise to reject its wrong programs.
        let is_own = self.cases.is_none() && self.testcases.is_none() && self.is_as_stated();
        Ok(Plan {
            cases: self.cases_in(&self.cases_dir(&problem.cases_dir))?,
            solution: solution.transpose()?.cloned(),
            referee: problem.referee()?.cloned(),
            wrong_programs: problem.wrong_programs().filter(|_| is_own).cloned().collect(),
            problem,
        })
    }

    /// Whether the problem's own solution is judged by the problem's own rule.
    fn is_as_stated(&self) -> bool {
        self.command.is_none() && self.program.solution.is_none() && self.float.is_none()
    }

    /// Where a problem's cases come from, given its own `testcases/<id>`.
    fn cases_dir(&self, own: &Path) -> PathBuf {
        let under_root = || Some(self.testcases.as_ref()?.join(own.file_name()?));
        self.cases.clone().or_else(under_root).unwrap_or_else(|| own.into())
    }

    fn cases_in(&self, dir: &Path) -> Result<Vec<Case>> {
        let CaseFiles { mut cases, unused } = CaseFiles::find(dir)?;
        unused.iter().for_each(|it| report::warning(it));
        if !self.is_as_stated() {
            cases.iter_mut().for_each(|case| case.wrong_outputs.clear());
        }
        Ok(cases)
    }

    fn adjust(&self, mut judge: Judge) -> Result<Judge> {
        judge.limits = self.limits.apply(judge.limits);
        if let Some(tolerance) = self.float {
            ensure!(!judge.is_interactive(), "--float does not apply to an interactive problem");
            judge.rule = Rule::Float(tolerance);
        }
        Ok(judge)
    }

    fn watched(&self, selection: &Selection) -> Vec<PathBuf> {
        let command = self.command.as_deref().unwrap_or_default();
        let words = shlex::split(command).unwrap_or_default().into_iter().chain([command.into()]);
        let mut paths: Vec<_> = words.map(PathBuf::from).filter(|word| word.is_file()).collect();
        match selection {
            Selection::Folder(dir) => paths.push(dir.clone()),
            Selection::Problems(workspace, ids) => {
                paths.extend(workspace.sources(ids));
                paths.extend(ids.iter().map(|id| self.cases_dir(&workspace.cases_dir(id))));
            }
        }
        paths
    }
}
