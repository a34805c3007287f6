//! The `.d` files in which rustc and cargo list what a build read.

use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct DepInfo {
    /// In rustc's list, the crate's root comes first.
    pub(super) files: Vec<PathBuf>,
    /// The environment variables that the code asked for and that are set here.
    pub(super) variables: Vec<String>,
}

impl DepInfo {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let text = crate::files::read(path)?;
        // Each rule is `output: file file…`, with `\ ` for a space in a name.
        let rule = text.lines().find_map(|line| line.split_once(": "));
        let files = rule.unwrap_or_default().1.replace("\\ ", "\0");
        let files = files.split(' ').filter(|file| !file.is_empty());
        let variables =
            text.lines().filter_map(|it| it.strip_prefix("# env-dep:")?.split_once('='));
        Ok(Self {
            files: files.map(|file| file.replace('\0', " ").into()).collect(),
            variables: variables.map(|(name, _)| name.to_owned()).collect(),
        })
    }
}
