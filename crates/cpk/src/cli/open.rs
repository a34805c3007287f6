//! `cpk open`

use super::Outcome;
use crate::os::desktop;
use crate::scaffold::Link;
use crate::workspace::Workspace;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk open c           the solution, in $VISUAL, $EDITOR or VS Code
  cpk open c --page    the task, in $BROWSER or the system's browser";

/// Open a solution in your editor, or its task in your browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem [default: that of the current folder]
    id: Option<String>,
    /// Open the task's page
    #[arg(long)]
    page: bool,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let (_, problem) = Workspace::problem(args.id.as_deref())?;
    match args.page {
        true => desktop::browse(Link::of(&problem)?.as_str())?,
        false => desktop::edit(&[problem.solution(None)?.source.clone()])?,
    }
    Ok(Outcome::Passed)
}
