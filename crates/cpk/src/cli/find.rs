//! `cpk find`

use super::Outcome;
use crate::find::Index;
use crate::report;
use crate::scaffold::{self, KitSources};
use crate::workspace::Workspace;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk find when connected     what to use for a task
  cpk find XorBasis           an item's signatures, cost and example
  cpk find segment tree       what other libraries have

The exit code is 1 if nothing is found.";

/// Search the workspace's libraries and the manual for what to use
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A name, or a few words about the task
    #[arg(required = true)]
    words: Vec<String>,
}

pub(super) fn run(args: &Args, kit: KitSources) -> Result<Outcome> {
    let workspace = Workspace::holding(&std::env::current_dir()?)?;
    let index = Index::new(workspace.as_ref(), &scaffold::manual(kit)?)?;
    index.warnings.iter().for_each(|text| report::warning(text));
    if workspace.is_none() {
        report::warning("outside a workspace, the kit is not searched; `cpk init DIR` makes one");
    }
    let query = args.words.join(" ");
    let found = index.search(&query);
    match found.split_first() {
        Some((best, others)) => report::find::results(&index, best, others),
        None => report::err(&format!("found nothing for {query:?}; try other words\n")),
    }
    Ok(Outcome::failed_if(found.is_empty()))
}
