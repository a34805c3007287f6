//! What Competitive Companion says about a problem.

use crate::files;
use crate::scaffold::{id, site};
use crate::workspace::Metadata;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const MAX_SAMPLES: usize = 1000;

/// Leaves room for the number that makes an id distinct.
const MAX_STEM: usize = 48;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Post {
    pub(super) name: String,
    #[serde(default)]
    pub(super) url: String,
    pub(super) interactive: Option<bool>,
    /// In milliseconds.
    pub(super) time_limit: Option<f64>,
    /// In megabytes.
    pub(super) memory_limit: Option<f64>,
    pub(super) tests: Vec<Sample>,
    pub(crate) batch: Option<Batch>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Sample {
    pub(super) input: String,
    pub(super) output: String,
}

/// The posts of one contest.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Batch {
    pub(crate) id: String,
    pub(crate) size: usize,
}

impl Post {
    pub(super) fn parse(body: &[u8]) -> Result<Self> {
        let body = files::without_bom(str::from_utf8(body).context("the body is not UTF-8")?);
        let post: Self = serde_json::from_str(body).context("the body is not a problem")?;
        ensure!(post.tests.len() <= MAX_SAMPLES, "it has over {MAX_SAMPLES} samples");
        Ok(post)
    }

    /// The name, without its label in the contest where the URL tells that: `Ex - Fibonacci` and
    /// `A1. Cards` lose theirs.
    pub(super) fn title(&self) -> &str {
        if site::key(&self.url).is_none() {
            return &self.name;
        }
        let is_label = |label: &str| {
            let letters = label.trim_end_matches(|c: char| c.is_ascii_digit());
            letters == "Ex" || letters.len() <= 2 && letters.chars().all(|c| c.is_ascii_uppercase())
        };
        let splits = [" - ", ". "].map(|separator| self.name.split_once(separator));
        let labelled = splits.into_iter().flatten().find(|(label, _)| is_label(label));
        labelled.map_or(&*self.name, |(_, title)| title)
    }

    /// A valid id, which some other problem may have already.
    pub(super) fn id(&self) -> String {
        let words = match site::key(&self.url) {
            // These keys are the title already.
            Some(key) if key.starts_with("lc-") || key.starts_with("kattis-") => key,
            Some(key) => format!("{key} {}", self.title()),
            None => self.name.clone(),
        };
        let stem = id::slug(&words, MAX_STEM);
        if id::check(&stem).is_ok() { stem } else { id::slug(&format!("task {stem}"), usize::MAX) }
    }

    /// Whether `metadata` describes this problem. A page of an unknown site may hold several
    /// problems, so there the titles must agree too.
    pub(super) fn is(&self, metadata: &Metadata) -> bool {
        let url = metadata.url.as_deref().unwrap_or_default();
        match site::key(&self.url) {
            Some(key) => site::key(url) == Some(key),
            None => self.url == url && metadata.title.as_ref() == Some(&self.name),
        }
    }
}
