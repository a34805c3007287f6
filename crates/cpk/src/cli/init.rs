//! `cpk init`

use super::Outcome;
use crate::report;
use crate::scaffold::{self, KitSources};
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  cpk init contests
  cpk init .          in an empty folder";

/// Make a personal workspace with its own copy of the kit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A new or empty folder
    dir: PathBuf,
}

pub(super) fn run(args: &Args, kit: KitSources) -> Result<Outcome> {
    scaffold::init(&args.dir, kit)?;
    report::scaffold::workspace(&args.dir);
    Ok(Outcome::Passed)
}
