//! `cpk completions`

use super::{Cli, Outcome};
use crate::report;
use anyhow::Result;
use clap::CommandFactory;

const EXAMPLES: &str = "\
Examples:
  cpk completions bash > ~/.local/share/bash-completion/completions/cpk
  cpk completions fish > ~/.config/fish/completions/cpk.fish
  cpk completions powershell >> $PROFILE";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "cpk", &mut script);
    report::data(&script[..])?;
    Ok(Outcome::Passed)
}
