//! `cpk new`

use super::Outcome;
use super::options::{RefereeOptions, RuleOptions};
use crate::report;
use crate::scaffold::{self, Draft};
use crate::workspace::{Metadata, Settings, Workspace};
use anyhow::{Result, ensure};

const EXAMPLES: &str = "\
Examples:
  cpk new abc400a
  cpk new https://codeforces.com/contest/1850/problem/A   makes cf1850a
  cpk new abc400b --float 1e-6
  cpk new practice --judge plain --brute --generator

A file in .cpk/template/ replaces the built-in template of that name.";

/// Make a problem and its testcase folder from the template
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The name of its folder and crate, such as abc400a; or the problem's page, which then gives the name
    #[arg(value_name = "ID|URL", required_unless_present_any = ["url", "checker", "interactor"])]
    id: Option<String>,
    /// The problem's page
    #[arg(long)]
    url: Option<String>,
    /// The target judge [default: the URL's, or plain for an unknown site; without a URL, atcoder]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// The problem's title
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    helpers: HelperOptions,
    #[command(flatten)]
    rule: RuleOptions,
    /// Add a checker to fill in, or judge each output with CMD
    #[arg(long, value_name = "CMD")]
    checker: Option<Option<String>>,
    /// Add an interactor to fill in, or have the solution talk to CMD
    #[arg(long, value_name = "CMD")]
    interactor: Option<Option<String>>,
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

pub(super) fn run(mut args: Args) -> Result<Outcome> {
    // In `cpk new --checker ID`, the last word is no command.
    for command in args.checker.iter_mut().chain(&mut args.interactor) {
        let is_subject = |word: &mut String| scaffold::is_id(word) || scaffold::is_url(word);
        args.id = args.id.or_else(|| command.take_if(is_subject));
    }
    if let Some(url) = args.id.take_if(|id| scaffold::is_url(id)) {
        ensure!(args.url.replace(url).is_none(), "give the URL once, or an id with --url");
    }
    let workspace = Workspace::find()?;
    let own = chosen([
        ("interactor", args.interactor == Some(None)),
        ("checker", args.checker == Some(None)),
    ]);
    let commands =
        RefereeOptions { checker: args.checker.flatten(), interactor: args.interactor.flatten() };
    let settings = Settings {
        title: args.title,
        url: args.url,
        judge: args.judge,
        ..commands.add_to(args.rule.settings(), Some(workspace.root()))?
    };
    let draft = Draft {
        metadata: settings.apply(&Metadata::default())?,
        roles: [args.helpers.roles(), own].concat(),
        has_test_cases: false,
    };
    let (problem, letter_owner) = scaffold::create(&workspace, args.id, draft)?;
    report::scaffold::problem(&problem, letter_owner.as_deref());
    Ok(Outcome::Passed)
}
