//! `cpk prepare`

use super::Outcome;
use crate::bundle::{Bundler, Verifier};
use crate::report::{self, Progress};
use crate::scaffold::{Offer, Offers};
use crate::workspace::{DEFAULT_JUDGE, Profile, Workspace};
use anyhow::{Context, Result, ensure};

const EXAMPLES: &str = "\
Examples:
  cpk prepare                           all of AtCoder's crates; this takes minutes
  cpk prepare --only itertools,num      fewer of them
  cpk prepare --judge codeforces

Run it again after you update Rust.";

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
    let judge = workspace.online_judge(&args.judge)?;
    let offers = Offers::of(&workspace)?.for_judge(Some(&judge.name));
    let packages: Vec<_> = offers.iter().map(|offer| offer.package.as_str()).collect();
    for name in &args.only {
        let known = packages.join(", ");
        ensure!(packages.contains(&&**name), "{} has no {name:?}; it has {known}", judge.name);
    }
    let bundler = Bundler::new(Some(&workspace))?;
    let steps = Steps {
        workspace: &workspace,
        bundler: &bundler,
        verifier: bundler.verifier(&judge, None)?,
        reader: offers.iter().find(|it| it.package == READER && judge.crates.contains_key(READER)),
    };

    // The workspace's libraries come first: their build writes the lock file that the rest follow.
    let (mut chosen, others): (Vec<_>, Vec<_>) =
        offers.iter().partition(|offer| bundler.has_library(&offer.package));
    let is_wanted = |offer: &&Offer| args.only.is_empty() || args.only.contains(&offer.package);
    chosen.extend(others.into_iter().filter(is_wanted));
    let (progress, mut failed) = (Progress::bar(chosen.len()), 0);
    for offer in &chosen {
        progress.say(&offer.package);
        let blame = || format!("cannot prepare {}", offer.package);
        if let Err(error) = steps.prepare(offer).with_context(blame) {
            progress.above(|| report::error(&error));
            failed += 1;
        }
        progress.step();
    }
    drop(progress);
    report::scaffold::prepared(&judge.name, chosen.len() - failed, failed);
    Ok(if failed == 0 { Outcome::Passed } else { Outcome::Incomplete })
}

struct Steps<'a> {
    workspace: &'a Workspace,
    bundler: &'a Bundler,
    verifier: Verifier<'a>,
    reader: Option<&'a Offer>,
}

impl Steps<'_> {
    /// Builds one crate for `cpk test`, for `--checked` and for the check of a bundle. Crates that
    /// cargo builds together share features, so each gets the company that it has in a problem.
    fn prepare(&self, offer: &Offer) -> Result<()> {
        if self.bundler.has_library(&offer.package) {
            let build = |profile| self.workspace.build_library(&offer.package, profile);
            return [Profile::Release, Profile::Checked].into_iter().try_for_each(build);
        }
        let together = self.reader.into_iter().chain([offer]);
        let dependencies: Vec<_> = together.map(|it| (&*it.package, it.pinned.as_ref())).collect();
        self.bundler.prebuild(&dependencies)?;
        self.verifier.prebuild(&offer.package)
    }
}
