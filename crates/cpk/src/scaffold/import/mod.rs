//! Problems from the Competitive Companion browser extension.

mod http;
mod listener;
mod post;

pub(crate) use listener::Listener;

use super::identity::Identity;
use super::template::one_line;
use super::{Draft, problem, set};
use crate::files::Change;
use crate::workspace::{Metadata, Problem, Settings, Workspace};
use anyhow::{Context, Result};
use post::Post;

/// What became of a post.
pub(crate) struct Imported {
    pub(crate) problem: Problem,
    /// False if the workspace had the problem already.
    pub(crate) is_new: bool,
    /// How many samples were stored.
    pub(crate) samples: usize,
    /// The problem of the current contest that keeps the letter which this one has too.
    pub(crate) letter_owner: Option<String>,
}

/// Makes the problem of `post`. One that is there already only gets the samples, if it has no case.
/// `number` counts the posts of its batch, from 1.
pub(crate) fn import(
    workspace: &Workspace,
    post: &Post,
    number: usize,
    roles: &[String],
) -> Result<Imported> {
    let import = || {
        let change = Change::begin(workspace.root())?;
        let identity = Identity::new(&post.url, Some(&post.name));
        let known = identity.find(workspace)?;
        let is_new = known.is_none();
        let problem = match known {
            // The title will tell it from the other problems on its page.
            Some(known) if known.metadata.title.is_none() && !identity.has_key() => {
                let title = Settings { title: Some(post.name.clone()), ..Settings::default() };
                set::write(&change, workspace, &known.id, &title)?
            }
            Some(known) => known,
            None => {
                let id = identity.free_id(workspace)?;
                problem::write(&change, workspace, id, draft(post, &identity, roles))?
            }
        };
        let letter_owner = identity.record(&change, workspace, &problem.id, post.place(number))?;
        let samples = if problem.cases()?.is_empty() { &post.tests[..] } else { &[] };
        for (number, sample) in (1..).zip(samples) {
            for (extension, text) in [("out", &sample.output), ("in", &sample.input)] {
                let path = problem.cases_dir.join(format!("sample-{number}.{extension}"));
                change.create(&path, text.as_bytes())?;
            }
        }
        change.finish();
        anyhow::Ok(Imported { problem, is_new, samples: samples.len(), letter_owner })
    };
    import().with_context(|| format!("cannot import \"{:.80}\"", one_line(&post.name)))
}

fn draft(post: &Post, identity: &Identity, roles: &[String]) -> Draft {
    let metadata = Metadata {
        title: identity.title().map(String::from),
        url: Some(identity.url.clone()).filter(|url| !url.is_empty()),
        ..post.metadata()
    };
    let interactor = (post.interactive == Some(true)).then(|| "interactor".into());
    let roles = roles.iter().cloned().chain(interactor).collect();
    Draft { metadata, roles, has_test_cases: post.has_test_cases() }
}
