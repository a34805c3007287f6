//! Problems from the Competitive Companion browser extension.

mod http;
mod listener;
mod post;

pub(crate) use listener::Listener;

use super::id::Taken;
use super::template::one_line;
use super::{Draft, problem};
use crate::files::{self, Change};
use crate::workspace::{Metadata, Problem, Workspace};
use anyhow::{Context, Result};
use post::Post;

/// What became of a post.
pub(crate) struct Imported {
    pub(crate) problem: Problem,
    /// False if the workspace had the problem already.
    pub(crate) is_new: bool,
    /// How many samples were stored.
    pub(crate) samples: usize,
}

/// Makes the problem of `post`. One that is there already only gets the samples, if it has no case.
pub(crate) fn import(workspace: &Workspace, post: &Post, roles: &[String]) -> Result<Imported> {
    let import = || {
        let change = Change::begin(workspace.root())?;
        let known = find(workspace, post)?;
        let is_new = known.is_none();
        let problem = known.map_or_else(
            || problem::write(&change, workspace, draft(workspace, post, roles)?),
            Ok,
        )?;
        let samples = if problem.cases()?.is_empty() { &post.tests[..] } else { &[] };
        for (number, sample) in (1..).zip(samples) {
            for (extension, text) in [("out", &sample.output), ("in", &sample.input)] {
                let path = problem.cases_dir.join(format!("sample-{number}.{extension}"));
                change.create(&path, text.as_bytes())?;
            }
        }
        change.finish();
        anyhow::Ok(Imported { problem, is_new, samples: samples.len() })
    };
    import().with_context(|| format!("cannot import \"{:.80}\"", one_line(&post.name)))
}

fn find(workspace: &Workspace, post: &Post) -> Result<Option<Problem>> {
    for id in workspace.ids()? {
        match workspace.problem(Some(&id)) {
            Ok(problem) if post.is(&problem.metadata) => return Ok(Some(problem)),
            // It may well be this problem, in the middle of an edit.
            Err(error) if id == post.id() => return Err(error),
            _ => {}
        }
    }
    Ok(None)
}

fn draft(workspace: &Workspace, post: &Post, roles: &[String]) -> Result<Draft> {
    let taken = Taken::of(workspace)?;
    let is_free = |id: &str| taken.by(id).is_none() && !workspace.cases_dir(id).exists();
    // The extension sends 0 or null for a limit that it did not find.
    let limit = |given: Option<f64>, usual: u64, most: u64| {
        given.filter(|&given| given > 0.0).map_or(usual, |given| (given.ceil() as u64).min(most))
    };
    let usual = Metadata::default();
    let metadata = Metadata {
        title: Some(post.title().into()),
        url: Some(post.url.clone()).filter(|url| !url.is_empty()),
        time_limit_ms: limit(post.time_limit, usual.time_limit_ms, Metadata::MAX_TIME_LIMIT_MS),
        memory_limit_mib: limit(
            post.memory_limit,
            usual.memory_limit_mib,
            Metadata::MAX_MEMORY_LIMIT_MIB,
        ),
        ..usual
    };
    let interactor = (post.interactive == Some(true)).then(|| "interactor".into());
    let roles = roles.iter().cloned().chain(interactor).collect();
    Ok(Draft { id: files::first_free(&post.id(), is_free), metadata, roles })
}
