//! What rustc read for a bundle besides its text, from its dep-info.

use anyhow::{Context, Result};
use std::path::Path;

pub struct Inputs {
    pub other_file: Option<String>,
    /// The environment variables that the code asked for and that are set here.
    pub variables: Vec<String>,
}

impl Inputs {
    pub fn read(dep_info: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(dep_info).context("cannot read rustc's dep-info")?;
        // Each file has a rule without prerequisites, the crate's root first.
        let mut files =
            text.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.strip_suffix(':'));
        let variables =
            text.lines().filter_map(|it| it.strip_prefix("# env-dep:")?.split_once('='));
        Ok(Self {
            other_file: files.nth(1).map(|file| file.replace("\\ ", " ")),
            variables: variables.map(|(name, _)| name.to_owned()).collect(),
        })
    }
}
