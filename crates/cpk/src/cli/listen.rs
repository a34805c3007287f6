//! `cpk listen`

use super::Outcome;
use super::new::HelperOptions;
use crate::os::desktop;
use crate::report;
use crate::scaffold::{self, Listener};
use crate::workspace::Workspace;
use anyhow::Result;
use std::collections::HashMap;
use std::thread;

const EXAMPLES: &str = "\
Examples:
  cpk listen                      then click the extension's button on a problem or a contest
  cpk listen --open               and open the solutions in your editor
  cpk listen --once               stop after that problem or contest
  cpk listen --brute --generator  prepare each problem for `cpk stress`";

/// Make problems from what the Competitive Companion browser extension posts
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The port, or 0 for any free one [default: a free one of those that the extension posts to]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Stop after one problem, or one whole contest
    #[arg(long)]
    once: bool,
    /// Open the solutions in $VISUAL, $EDITOR or VS Code
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    helpers: HelperOptions,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    let listener = Listener::open(args.port)?;
    report::scaffold::listening(&listener.addresses);
    let (mut arrived, mut outcome) = (HashMap::<String, usize>::new(), Outcome::Passed);
    let (mut solutions, mut editors) = (Vec::new(), Vec::new());
    for post in listener.posts {
        let Ok(post) = post.inspect_err(|error| report::warning(&error.to_string())) else {
            continue;
        };
        let (mut number, mut size) = (1, 1);
        if let Some(batch) = &post.batch {
            let count = arrived.entry(batch.id.clone()).or_default();
            *count += 1;
            (number, size) = (*count, batch.size);
        }
        match scaffold::import(&workspace, &post, number, &args.helpers.roles()) {
            Ok(imported) => {
                report::scaffold::imported(&imported, number, size);
                solutions.extend(imported.problem.solution(None).map(|it| it.source.clone()));
            }
            Err(error) => {
                report::error(&error);
                outcome = Outcome::Incomplete;
            }
        }
        if number < size {
            continue;
        }
        let files = std::mem::take(&mut solutions);
        if args.open && !files.is_empty() {
            // An editor's command may last as long as its window.
            editors.push(thread::spawn(move || desktop::edit(&files).inspect_err(report::error)));
        }
        if args.once {
            break;
        }
    }
    if editors.into_iter().any(|editor| !editor.join().is_ok_and(|opened| opened.is_ok())) {
        outcome = Outcome::Incomplete;
    }
    Ok(outcome)
}
