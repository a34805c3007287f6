//! `cpk test`

use super::Outcome;
use super::options::{LimitOptions, ProgramOptions};
use crate::judge::{Executable, Judge, Verdict};
use crate::report;
use crate::workspace::{Workspace, find_cases};
use anyhow::{Result, ensure};
use std::path::PathBuf;

/// Judge every case of some problems
#[derive(clap::Args)]
pub(super) struct Args {
    ids: Vec<String>,
    /// Take cases from ROOT/ID/
    #[arg(long, value_name = "ROOT")]
    testcases: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    let mut verdicts = Vec::new();
    for id in &args.ids {
        let problem = workspace.problem(Some(id))?;
        let solution = problem.solution(args.program.solution.as_deref())?;
        let programs: Vec<_> = [solution].into_iter().chain(problem.referee()?).collect();
        let build = super::build(&workspace, &programs, args.program.profile())?;
        let mut judge = Judge::of(&problem, &build)?;
        judge.limits = args.limits.apply(judge.limits);
        let cases = match &args.testcases {
            Some(root) => find_cases(&root.join(&problem.id))?,
            None => problem.cases()?,
        };
        let results = judge.judge_cases(&Executable::new(build.executable(solution)?), &cases)?;
        for (case, judged) in cases.iter().zip(results) {
            report::out(&report::case_line(&case.name, judged.verdict, &judged.run.usage));
            report::out(&report::details(&judged));
            verdicts.push(judged.verdict);
        }
    }
    ensure!(verdicts.iter().any(|&verdict| verdict != Verdict::Unjudged), "no case was judged");
    Ok(if verdicts.into_iter().any(Verdict::is_failure) {
        Outcome::Failed
    } else {
        Outcome::Passed
    })
}
