//! The rows that `rows/*.toml` describe. A command is a release binary's name and its arguments,
//! split at spaces; it reads the row's input on stdin and prints its answer.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rows {
    pub row: Vec<Race>,
    pub growth: Vec<Growth>,
}

/// Our program, alone or beside a peer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Race {
    pub name: String,
    pub job: String,
    /// A command that prints the input.
    pub input: Option<String>,
    /// The input itself.
    pub text: Option<String>,
    pub ours: String,
    pub peer: Option<String>,
    pub against: Option<String>,
    /// The right output, for a row with no peer.
    pub expected: Option<String>,
    /// Judges our output against the peer's, where several answers are right.
    pub checker: Option<String>,
    pub speedup: Option<f64>,
    pub max_memory_mib: Option<f64>,
    /// The most that our memory may be, as a share of the peer's.
    pub max_memory_share: Option<f64>,
    /// Run once only, and not under `--quick`.
    #[serde(default)]
    pub slow: bool,
}

/// One command at two sizes, each given as its last argument.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub name: String,
    pub job: String,
    pub command: String,
    pub sizes: [u64; 2],
    /// The documented complexities.
    pub time: String,
    pub memory: String,
}

pub fn load(folder: &Path) -> Result<Rows> {
    let mut all = Rows::default();
    for path in entries(folder)? {
        let rows: Rows = read_toml(&path)?;
        all.row.extend(rows.row);
        all.growth.extend(rows.growth);
    }
    Ok(all)
}

/// What `folder` holds, sorted.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| folder.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let parse = || anyhow::Ok(toml_edit::de::from_str(&std::fs::read_to_string(path)?)?);
    parse().with_context(|| path.display().to_string())
}
