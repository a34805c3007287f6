//! `cpk submit`

use super::Outcome;
use super::bundle::CheckOptions;
use super::subject::Subject;
use crate::os::{self, clipboard, desktop};
use crate::report::{self, short_path};
use crate::scaffold::Link;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;

const EXAMPLES: &str = "\
Examples:
  cpk submit c                                        then paste into the page that opens
  cpk submit c --with 'oj submit {url} {file}'        hand it to another tool
  cpk submit c --with 'submitter {url} Rust {file}'

To use a tool every time, set `submit-with` under [workspace.metadata.cpk] in Cargo.toml.";

const SETTING: &str = "/workspace/metadata/cpk/submit-with";
const URL: &str = "{url}";
const FILE: &str = "{file}";

/// Make and check the bundle, copy it, and open the judge's submit page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem [default: that of the current folder]
    id: Option<String>,
    /// Run CMD instead, without a shell, with the task's {url} and the bundle's {file} filled in;
    /// '' overrules the workspace's setting
    #[arg(long, value_name = "CMD")]
    with: Option<String>,
    #[command(flatten)]
    check: CheckOptions,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let (workspace, problem) = Workspace::problem(args.id.as_deref())?;
    let tool = args.with.clone().map_or_else(|| stored_tool(&workspace), Ok)?;
    let tool = Tool::new(&tool, &problem)?;
    let subject = Subject::solution_of(workspace.clone(), problem.clone())?;
    args.check.bundle(&subject, "submit", |_, _| {
        Ok(|text: &str| {
            let file = workspace.keep(&format!("{}.rs", problem.id), text)?;
            tool.map_or_else(|| by_hand(&problem, text, &file), |tool| tool.run(&file))
        })
    })
}

fn stored_tool(workspace: &Workspace) -> Result<String> {
    let manifest = workspace.manifest()?;
    let tool = manifest.tables.pointer(SETTING).map_or(Some(""), |it| it.as_str());
    Ok(tool.context("`submit-with` in [workspace.metadata.cpk] is not a string")?.into())
}

/// No page opens unless the clipboard has the bundle, or else something older would be pasted.
fn by_hand(problem: &Problem, text: &str, file: &Path) -> Result<()> {
    let copied = clipboard::copy(text).and_then(report::bundle::copied);
    copied.with_context(|| format!("the bundle is only in {}", short_path(file)))?;
    match Link::of(problem) {
        Err(error) if problem.metadata.url.is_none() => report::warning(&error.to_string()),
        link => {
            let page = link?.submit_page();
            desktop::browse(page.as_str())?;
            report::bundle::opened(page.as_str());
        }
    }
    Ok(())
}

/// Another program that submits.
struct Tool {
    words: Vec<String>,
    link: Option<Link>,
}

impl Tool {
    /// `None` for an empty `command`. It is split into words before anything is filled in.
    fn new(command: &str, problem: &Problem) -> Result<Option<Self>> {
        let words = os::split_words(command);
        let words = words.with_context(|| format!("`{command}` has an open quote"))?;
        let is_for_shell = |word: &String| ["|", "||", "&&", ";", "<", ">"].contains(&&**word);
        ensure!(
            !words.iter().any(is_for_shell),
            "no shell reads `{command}`; put it into a script"
        );
        let link = command.contains(URL).then(|| Link::of(problem)).transpose()?;
        Ok((!words.is_empty()).then_some(Self { words, link }))
    }

    fn run(&self, file: &Path) -> Result<()> {
        let (url, file) = (self.link.as_ref().map_or("", Link::as_str), file.to_string_lossy());
        let fill = |word: &String| {
            Vec::from_iter(word.split(URL).map(|it| it.replace(FILE, &file))).join(url)
        };
        let (program, options) = (&self.words[0], self.words[1..].iter().map(fill));
        let status = Command::new(program).args(options).status();
        let status =
            status.with_context(|| format!("cannot start {program}; the bundle is in {file}"))?;
        ensure!(status.success(), "{program} ended with {status}; the bundle is in {file}");
        Ok(())
    }
}
