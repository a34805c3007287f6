//! `cpk prepare`

use super::Outcome;
use crate::cargo::{Compiler, DEFAULT_JUDGE, JudgeBuild, Offer, Project};
use crate::report::{self, Progress};
use crate::workspace::Workspace;
use anyhow::{Result, anyhow, ensure};

const EXAMPLES: &str = "\
Examples:
  cpk prepare                           all of AtCoder's crates; this takes minutes
  cpk prepare --only itertools,num      fewer of them
  cpk prepare --judge codeforces

Run it again after you update Rust or cpk.";

/// Fetch and build all that a judge's problems may need, so that a contest needs no network
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The judge of the contest
    #[arg(long, value_name = "NAME", default_value = DEFAULT_JUDGE)]
    judge: String,
    /// Only these packages, and the workspace's own libraries
    #[arg(long, value_name = "PACKAGE,…", value_delimiter = ',')]
    only: Vec<String>,
}

/// The template reads its input with this crate, where the judge has it.
const READER: &str = "proconio";

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::find()?;
    let judge = &workspace.online_judge(&args.judge)?;
    let offers = workspace.offers(Some(judge))?;
    let packages: Vec<_> = offers.iter().map(|offer| offer.package.as_str()).collect();
    for name in &args.only {
        let known = packages.join(", ");
        ensure!(packages.contains(&&**name), "{} has no {name:?}; it has {known}", judge.name);
    }
    let project = &Project::at(workspace.root())?;
    if let Some(complaint) = &project.complaint {
        return Err(workspace.with_advice(anyhow!("{complaint}")));
    }
    let compiler = Compiler::for_version(&judge.rustc, workspace.root())?;
    let build = JudgeBuild { project, judge, compiler };
    let reader = offers.iter().find(|it| it.package == READER && judge.crates.contains_key(READER));

    // The workspace's libraries come first: their build writes the lock file that the rest follow.
    let (mut chosen, others): (Vec<_>, Vec<_>) = offers.iter().partition(|it| build.is_own(it));
    let is_wanted = |offer: &&Offer| args.only.is_empty() || args.only.contains(&offer.package);
    chosen.extend(others.into_iter().filter(is_wanted));
    let (progress, mut failed) = (Progress::bar(chosen.len()), 0);
    for offer in &chosen {
        progress.say(&offer.package);
        if let Err(error) = build.prepare(offer, reader) {
            progress.above(|| {
                report::error(&error.context(format!("cannot prepare {}", offer.package)))
            });
            failed += 1;
        }
        progress.step();
    }
    drop(progress);
    // Cargo must find these before it builds a new problem.
    if let Err(error) = build.fetch(offers.iter().filter(|it| it.is_for_editors())) {
        report::warning(&format!("a new problem may need the network: {error:#}"));
    }
    report::scaffold::prepared(&judge.name, chosen.len() - failed, failed);
    Ok(if failed == 0 { Outcome::Passed } else { Outcome::Incomplete })
}
