//! `cpk list`

use super::Outcome;
use crate::report::{self, list::Row};
use crate::scaffold;
use crate::workspace::{Problem, Workspace};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk list
  cpk list abc392    one contest
  cpk list xor       those with xor in the id, the title, the judge or the kit's modules

RESULT is that of the last test on all cases. It is marked `old` if the solution was saved since.";

/// List the problems, with their last result, when they were edited, and the kit modules used
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Only the problems of this contest, or those that have this text, in any letter case
    filter: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    let filter = args.filter.as_deref().unwrap_or_default().to_lowercase();
    let contest = scaffold::contest(&workspace, &filter)?;
    let (mut rows, mut outcome) = (Vec::new(), Outcome::Passed);
    for id in workspace.ids()? {
        let is_named = contest.contains(&id) || id.to_lowercase().contains(&filter);
        match row(&workspace, &id) {
            Ok(row) if is_named || row.mentions(&filter) => rows.push(row),
            Err(error) if is_named => {
                report::error(&error);
                outcome = Outcome::Incomplete;
            }
            _ => {}
        }
    }
    if args.json {
        report::json(&rows)?;
    } else {
        report::list::table(&rows, args.filter.as_deref());
    }
    Ok(outcome)
}

fn row(workspace: &Workspace, id: &str) -> Result<Row> {
    let problem = Problem::read(workspace, id)?;
    let (cases, modules) = (problem.cases()?.len(), workspace.kit_modules_used(&problem)?);
    let is_untouched = scaffold::is_untouched(workspace, &problem).unwrap_or(false);
    let row = Row::new(problem, cases, modules, is_untouched);
    Ok(row.with_history(workspace.saved_at(id), workspace.last_result(id)))
}
