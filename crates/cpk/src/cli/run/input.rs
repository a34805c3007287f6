//! Which problem and which input `cpk run` is asked for.

use super::Args;
use crate::report;
use crate::workspace::{Case, Problem, Workspace};
use anyhow::{Context, Result, bail};
use std::path::Path;

/// Inside a problem's folder a lone argument is its input, unless it can only name a problem.
pub(super) fn problem_and_input(args: &Args) -> Result<(Workspace, Problem, Option<&str>)> {
    let named = Workspace::problem(args.id.as_deref());
    let lone = args.id.as_deref().filter(|it| args.input.is_none() && !it.ends_with(".rs"));
    if let Some(lone) = lone
        && let Ok((workspace, here)) = Workspace::problem(None)
        && (named.is_err() || is_input_of(&here, lone))
    {
        return Ok((workspace, here, Some(lone)));
    }
    let (workspace, problem) = named?;
    let case_file = lone.filter(|it| it.ends_with(".in"));
    Ok((workspace, problem, args.input.as_deref().or(case_file)))
}

/// Whether `name` is a file, or the full name of a case.
fn is_input_of(problem: &Problem, name: &str) -> bool {
    let is_named = |case: &Case| case.name == name || case.input.ends_with(name);
    is_file(name) || problem.cases().is_ok_and(|cases| cases.iter().any(is_named))
}

/// A pipe counts too.
fn is_file(name: &str) -> bool {
    Path::new(name).exists() && !Path::new(name).is_dir()
}

/// The case of this name, or else the file; with no name, the first sample or else the first case.
pub(super) fn find_case(problem: &Problem, name: Option<&str>) -> Result<Case> {
    let (id, cases) = (&problem.id, problem.cases()?);
    let Some(name) = name else {
        let case = cases.iter().find(|case| case.name.starts_with("sample")).or(cases.first());
        return case.cloned().with_context(|| {
            format!("{id} has no cases; name a file or -, or paste a case with `cpk add-case`")
        });
    };
    if is_file(name) && cases.iter().all(|case| case.name != name) {
        return Ok(Case::lone(name.into(), name.into()));
    }
    match Case::called(&cases, name)? {
        Some(case) => Ok(case.clone()),
        None if cases.is_empty() => bail!("{name:?} is not a file, and {id} has no cases"),
        None => {
            let names = report::some_of(cases.iter().map(|case| case.name.clone()));
            bail!("{name:?} is neither a file nor a case of {id}, which has {names}")
        }
    }
}
