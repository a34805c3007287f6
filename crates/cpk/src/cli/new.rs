//! `cpk new`

use super::Outcome;
use super::options::LimitOptions;
use crate::judge::Limits;
use crate::report;
use crate::scaffold::{self, Draft};
use crate::workspace::{Metadata, Workspace};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  cpk new abc400a
  cpk new cf1850a --url https://codeforces.com/contest/1850/problem/A
  cpk new practice --judge plain --brute --generator

A file in .cpk/template/ replaces the built-in template of that name.";

/// Make a problem and its testcase folder from the template
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The name of its folder and crate, such as abc400a or abc400a-party
    id: String,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    /// The judge to fit [default: the URL's, or plain for an unknown site; without a URL, atcoder]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// The problem's title
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    helpers: HelperOptions,
    /// Add a checker, for a task with several right answers
    #[arg(long)]
    checker: bool,
    /// Add an interactor, for an interactive task
    #[arg(long, conflicts_with = "checker")]
    interactor: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

/// The programs that `cpk stress` needs.
#[derive(clap::Args)]
pub(super) struct HelperOptions {
    /// Add a brute force, for `cpk stress`
    #[arg(long)]
    brute: bool,
    /// Add an input generator, for `cpk stress`
    #[arg(long)]
    generator: bool,
}

impl HelperOptions {
    pub(super) fn roles(&self) -> Vec<String> {
        chosen([("brute", self.brute), ("generator", self.generator)])
    }
}

fn chosen(roles: [(&str, bool); 2]) -> Vec<String> {
    roles.into_iter().filter(|&(_, is_chosen)| is_chosen).map(|(role, _)| role.into()).collect()
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let limits = args.limits.apply(Limits::of(&Metadata::default()));
    let metadata = Metadata {
        title: args.title,
        url: args.url,
        judge: args.judge,
        time_limit_ms: limits.time.as_millis().try_into()?,
        memory_limit_mib: limits.memory_mib,
        ..Metadata::default()
    };
    let referee = chosen([("checker", args.checker), ("interactor", args.interactor)]);
    let roles = [args.helpers.roles(), referee].concat();
    let problem = scaffold::create(&Workspace::find()?, Draft { id: args.id, metadata, roles })?;
    report::scaffold::problem(&problem);
    Ok(Outcome::Passed)
}
