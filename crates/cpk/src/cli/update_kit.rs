//! `cpk update-kit`

use super::Outcome;
use crate::report;
use crate::scaffold::{self, KitChange, KitSources};
use crate::workspace::Workspace;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk update-kit --dry-run   after installing a newer cpk, see what would change
  cpk update-kit

Where your edit and the kit's touch the same lines, your file stays, the new one is written beside
it as NAME.new, and the exit code is 1 until you have merged and removed that file.";

/// Bring the workspace's copy of the kit up to this cpk's, keeping your edits
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
}

pub(super) fn run(args: &Args, kit: KitSources) -> Result<Outcome> {
    let changes = scaffold::update_kit(Workspace::find()?.root(), kit, args.dry_run)?;
    report::scaffold::kit_changes(&changes, args.dry_run);
    let is_open = |it: &KitChange| matches!(it, KitChange::Conflict(_) | KitChange::Unmerged(_));
    Ok(Outcome::failed_if(changes.iter().any(|(_, change)| is_open(change))))
}
