//! `cpk run`

use super::Outcome;
use super::options::{LimitOptions, ProgramOptions};
use crate::judge::{Executable, Judge, Limits, Text, Verdict};
use crate::report;
use crate::workspace::{Case, Compare, Metadata, Problem, Workspace};
use anyhow::{Context, Result, bail};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  cpk run agc035a                    on the first sample
  cpk run agc035a four-ones          on a case
  cpk run agc035a big.txt > out.txt  on a file
  echo 3 1 2 3 | cpk run agc035a -   on stdin";

/// Build a solution and run it on one input
///
/// Only the solution's output goes to stdout; its time and memory go to stderr.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem [default: that of the current folder]
    id: Option<String>,
    /// A case's name, a file, or - for stdin [default: the first sample]
    input: Option<String>,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    let (problem, input) = problem_and_input(&workspace, args)?;
    let case = (input != Some("-")).then(|| find_case(&problem, input)).transpose()?;
    let is_interactive = problem.metadata.compare == Compare::Interactive;
    let interactor = if is_interactive && case.is_some() { problem.referee()? } else { None };

    let program = problem.solution(args.program.solution.as_deref())?;
    let programs: Vec<_> = [program].into_iter().chain(interactor).collect();
    let build = super::build(&workspace, &programs, args.program.profile())?;
    let solution = Executable::of(build.binary(program)?);

    let mut limits = Limits::of(&problem.metadata);
    let is_live = case.is_none() && (is_interactive || io::stdin().is_terminal());
    if is_live {
        // The clock would measure whoever is typing.
        limits.time = Duration::from_millis(Metadata::MAX_TIME_LIMIT_MS);
    }
    let limits = args.limits.apply(limits);

    let input = match &case {
        Some(case) if is_interactive => {
            let judged =
                Judge { limits, ..Judge::of(&problem, &build)? }.judge_case(&solution, case)?;
            report::run::conversation(&case.name, &judged)?;
            return Ok(Outcome::failed_if(judged.verdict != Verdict::Accepted));
        }
        Some(case) => Some(Text::load(&case.input)?),
        None if is_live => None,
        None => Some(Text::read(io::stdin()).context("cannot read stdin")?),
    };
    let usage = solution.run_attached(input.as_ref(), limits)?;
    report::run::ending(case.as_ref().map_or("stdin", |case| &case.name), &usage);
    Ok(Outcome::failed_if(usage.failure().is_some()))
}

/// Inside a problem's folder a lone argument is its input, unless it can only be an id.
fn problem_and_input<'a>(
    workspace: &Workspace,
    args: &'a Args,
) -> Result<(Problem, Option<&'a str>)> {
    if let (Some(lone), None, Some(_)) = (&args.id, &args.input, workspace.current_id()) {
        let here = workspace.problem(None);
        let is_input = here.as_ref().is_ok_and(|here| find_case(here, Some(lone)).is_ok());
        if is_input || workspace.resolve(Some(lone)).is_err() {
            return Ok((here?, Some(lone)));
        }
    }
    Ok((workspace.problem(args.id.as_deref())?, args.input.as_deref()))
}

/// The case of this name, or else the file; with no name, the first sample or else the first case.
fn find_case(problem: &Problem, name: Option<&str>) -> Result<Case> {
    let (id, cases) = (&problem.id, problem.cases()?);
    let Some(name) = name else {
        let case = cases.iter().find(|case| case.name.starts_with("sample")).or(cases.first());
        return case.cloned().with_context(|| {
            format!("{id} has no cases; name a file or -, or paste a case with `cpk add-case`")
        });
    };
    let named = |name: &str| cases.iter().find(|case| case.name == name).cloned();
    let path = Path::new(name);
    let file = (path.exists() && !path.is_dir()).then(|| Case::lone(name.into(), path.into()));
    match named(name).or(file).or_else(|| named(name.strip_suffix(".in")?)) {
        Some(case) => Ok(case),
        None if cases.is_empty() => bail!("{name:?} is not a file, and {id} has no cases"),
        None => {
            let names = report::some_of(cases.iter().map(|case| case.name.clone()));
            bail!("{name:?} is neither a file nor a case of {id}, which has {names}")
        }
    }
}
