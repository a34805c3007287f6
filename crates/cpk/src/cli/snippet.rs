//! `cpk snippet`

use super::destination::Destination;
use super::{Outcome, outcome_of};
use crate::bundle::Bundler;
use crate::cargo::OnlineJudge;
use crate::find::Index;
use crate::report;
use crate::scaffold::{self, KitSources};
use crate::workspace::Workspace;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk snippet io tree --copy                    two modules of the kit
  cpk snippet XorBasis                          one structure
  cpk snippet ac_library::Segtree               from another crate of the workspace
  cpk snippet --vscode -o kit.code-snippets     every module, as editor snippets";

/// Print modules or structures with what they need, to paste below a solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A kit module, a structure or function, or a path that starts with another crate's name
    #[arg(value_name = "MODULE", required_unless_present = "vscode")]
    names: Vec<String>,
    /// Print a snippets file for VS Code, with one entry for each MODULE [default: all of the kit's]
    #[arg(long)]
    vscode: bool,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args, kit: KitSources) -> Result<Outcome> {
    let here = std::env::current_dir()?;
    let workspace = Workspace::holding(&here)?.map_or_else(|| Workspace::around(&here), Ok)?;
    // A snippet goes to any judge, so it counts on no crate.
    let judge = OnlineJudge { crates: Default::default(), ..workspace.online_judge("plain")? };
    let bundler = Bundler::new(Some(&workspace), None)?;
    let snippet = match args.vscode {
        true => bundler.editor_snippets(&args.names, &judge),
        false => bundler.snippet(&args.names, &judge),
    };
    let snippet = match snippet {
        Ok(snippet) => snippet,
        Err(error) => {
            report::error(&error);
            let index = Index::new(Some(&workspace), &scaffold::manual(kit)?)?;
            args.names.iter().for_each(|name| report::find::suggestion(&index, name));
            return Ok(outcome_of(&error));
        }
    };
    if !args.vscode {
        warn_of_size(snippet.text().len(), &workspace.online_judge("codeforces")?);
    }
    args.destination.prepare(&bundler, &snippet)?.deliver(snippet.text())?;
    Ok(Outcome::Passed)
}

/// A snippet is for no judge, so it is held against the well-known one with the lowest limit.
fn warn_of_size(size: usize, judge: &OnlineJudge) {
    if let Some(limit) = judge.source_limit_bytes.filter(|&limit| size > limit) {
        report::warning(&format!(
            "the snippet has {size} bytes, and the limit of {} is {limit}; name single structures, \
             such as XorBasis, or use `cpk bundle`",
            judge.name
        ));
    }
}
