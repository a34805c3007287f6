//! `cpk set`

use super::Outcome;
use super::options::JudgingOptions;
use crate::workspace::{Settings, Workspace};
use crate::{report, scaffold};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk set abc400a --float 1e-6                    decimals
  cpk set abc400a --ignore-case                   Yes for YES
  cpk set abc400a --many-answers                  several right answers, and no checker
  cpk set abc400a --checker 'python3 check.py'    a checker in any language
  cpk set abc400a --tokens                        back to the usual rule
  cpk set abc400a                                 show the settings";

/// Store how a problem is judged
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem [default: that of the current folder]
    id: Option<String>,
    /// The judge to bundle for
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// The problem's title
    #[arg(long)]
    title: Option<String>,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    #[command(flatten)]
    judging: JudgingOptions,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let (workspace, id) = Workspace::locate(args.id.as_deref())?;
    let settings = Settings {
        title: args.title.clone(),
        url: args.url.clone(),
        judge: args.judge.clone(),
        ..args.judging.settings(Some(workspace.root()))?
    };
    report::scaffold::settings(&scaffold::set(&workspace, &id, &settings)?);
    Ok(Outcome::Passed)
}
