//! What Competitive Companion says about a problem.

use crate::files;
use crate::scaffold::identity::PlaceInContest;
use crate::workspace::Metadata;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;

const MAX_SAMPLES: usize = 1000;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Post {
    pub(super) name: String,
    #[serde(default)]
    pub(super) url: String,
    /// The site, and the contest if there is one.
    group: Option<String>,
    pub(super) interactive: Option<bool>,
    /// `multiNumber` if an input starts with its number of test cases.
    test_type: Option<String>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    input: Option<Stream>,
    output: Option<Stream>,
    pub(super) tests: Vec<Sample>,
    pub(crate) batch: Option<Batch>,
}

/// Where the solution reads or writes.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Stream {
    File {
        file_name: String,
    },
    Regex {
        pattern: String,
    },
    #[serde(other)]
    Standard,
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

    /// What it says of the problem, beside its name and URL.
    pub(super) fn metadata(&self) -> Metadata {
        // The extension sends 0 or null for a limit that it did not find.
        let limit = |given: Option<f64>, usual: u64, most: u64| {
            given.filter(|&it| it > 0.0).map_or(usual, |given| (given.ceil() as u64).min(most))
        };
        let usual = Metadata::default();
        Metadata {
            time_limit_ms: limit(self.time_limit, usual.time_limit_ms, Metadata::MAX_TIME_LIMIT_MS),
            memory_limit_mib: limit(
                self.memory_limit,
                usual.memory_limit_mib,
                Metadata::MAX_MEMORY_LIMIT_MIB,
            ),
            input_file: self.input.as_ref().and_then(Stream::file),
            output_file: self.output.as_ref().and_then(Stream::file),
            ..usual
        }
    }

    pub(super) fn has_test_cases(&self) -> bool {
        self.test_type.as_deref() == Some("multiNumber")
    }

    /// Its place, if it is post `number` of its batch, counting from 1.
    pub(super) fn place(&self, number: usize) -> PlaceInContest {
        match self.batch.as_ref().filter(|batch| batch.size > 1) {
            Some(batch) => PlaceInContest {
                contest: Some(batch.id.clone()),
                letter: ('a'..='z').nth(number - 1),
                is_with_others: true,
            },
            None => PlaceInContest { contest: self.group.clone(), ..PlaceInContest::default() },
        }
    }
}

impl Stream {
    fn file(&self) -> Option<String> {
        match self {
            Self::File { file_name } => Some(file_name.clone()),
            // Hacker Cup's `name_.*input[.]txt`: the shortest name that fits.
            Self::Regex { pattern } => {
                Some(pattern.replace(".*", "").replace(['[', ']', '\\'], ""))
            }
            Self::Standard => None,
        }
    }
}
