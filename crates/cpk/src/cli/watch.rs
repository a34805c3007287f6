//! `cpk watch`
//!
//! Each run is a process of its own, so that a new save can stop it at once.

use super::{Outcome, test};
use crate::cargo::{self, MANIFEST};
use crate::workspace::{Problem, Watcher, Workspace};
use crate::{os, report};
use anyhow::{Context, Result};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  cpk watch      leave it running beside your editor for the whole contest
  cpk watch c    start with this problem

A save in a problem or its cases tests that problem, and a save in a library tests the last one
again. The screen has the verdict and the first failure, and `cpk test ID` shows the rest.";

/// If a save takes longer than this, its next change starts the run again.
const SETTLED: Duration = Duration::from_millis(5);

/// Test whichever problem was saved last, on every save
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem to start with [default: the one that was saved last]
    id: Option<String>,
    /// Test once, and stop early if stdin ends
    #[arg(long, hide = true)]
    internal_run: bool,
}

pub(super) fn run(args: &Args) -> Result<Outcome> {
    let workspace = Workspace::of_name(args.id.as_deref())?;
    if args.internal_run {
        return run_once(&workspace, args.id.as_deref().unwrap_or_default());
    }
    let root = workspace.root().canonicalize()?;
    let mut paths = Vec::from(["problems", "testcases"].map(|area| root.join(area)));
    // Only a folder that exists is watched to its depth.
    paths.iter().try_for_each(std::fs::create_dir_all).context("cannot write in the workspace")?;
    paths.push(root.join(MANIFEST));
    let libraries = workspace.libraries().unwrap_or_default();
    paths.extend(libraries.iter().map(|(_, file)| cargo::code_around(file).into()));
    let mut watcher = Watcher::start(&paths)?;

    let latest = workspace.ids()?.into_iter().max_by_key(|id| workspace.saved_at(id));
    let named = args.id.as_deref().map(|name| workspace.resolve(Some(name)));
    let mut current = named.transpose()?.or(latest);
    let start = |id: &str| start(&workspace, id);
    let mut running = current.as_deref().map(start).transpose()?;
    if running.is_none() {
        report::watch::waiting();
    }
    loop {
        let mut changed = watcher.wait(SETTLED)?;
        changed.retain(|path| matters(&root, path));
        if changed.is_empty() {
            continue;
        }
        if let Some(mut run) = running.take() {
            // A run may itself add a crate to a manifest, and would take that back if it were
            // stopped.
            let may_finish = changed.iter().all(|path| path.ends_with(MANIFEST));
            let _lifeline = run.stdin.take().filter(|_| may_finish);
            run.wait()?;
        }
        let ids = changed.iter().rev().filter_map(|path| Workspace::id_at(&root, path));
        current = ids.chain(current).find(|id| workspace.has(id));
        running = current.as_deref().map(start).transpose()?;
    }
}

/// A problem's folder may hold other things too, such as notes or what its solution writes.
fn matters(root: &Path, path: &Path) -> bool {
    let inside = path.strip_prefix(root.join("problems"));
    let inside = inside.map(|it| PathBuf::from_iter(it.iter().skip(1)));
    inside.map_or(true, |it| {
        it.starts_with("src") || [Path::new(MANIFEST), Path::new("")].contains(&&*it)
    })
}

fn start(workspace: &Workspace, id: &str) -> Result<Child> {
    let mut cpk = os::own_command()?;
    cpk.args(["watch", "--internal-run", "--", id]).stdin(Stdio::piped());
    // Paths in messages start at the current folder, unless that is in another workspace.
    if !Workspace::find().is_ok_and(|here| here.root() == workspace.root()) {
        cpk.current_dir(workspace.root());
    }
    cpk.spawn().context("cannot start a test")
}

fn run_once(workspace: &Workspace, id: &str) -> Result<Outcome> {
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        crate::interrupt();
    });
    report::watch::run(false, || {
        let title = Problem::read(workspace, id).ok().and_then(|it| it.metadata.title);
        report::watch::heading(id, title.as_deref());
        test::briefly(id).map(drop)
    });
    Ok(Outcome::Passed)
}
