//! `cpk list`

use super::Outcome;
use crate::report::{self, list::Row};
use crate::workspace::{Problem, Workspace};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk list
  cpk list | grep xor";

/// List the problems, with title, judge, number of cases and kit modules used
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    let (mut rows, mut outcome) = (Vec::new(), Outcome::Passed);
    for id in workspace.ids()? {
        match row(&workspace, &id) {
            Ok(row) => rows.push(row),
            Err(error) => {
                report::error(&error);
                outcome = Outcome::Incomplete;
            }
        }
    }
    if args.json {
        report::json(&rows)?;
    } else {
        report::list::table(&rows);
    }
    Ok(outcome)
}

fn row(workspace: &Workspace, id: &str) -> Result<Row> {
    let problem = Problem::read(workspace, id)?;
    let (cases, modules) = (problem.cases()?.len(), workspace.kit_modules_used(&problem)?);
    Ok(Row::new(problem, cases, modules))
}
