//! Storing a case without overwriting anything.

use super::find_cases;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A name that no case in a folder has.
pub(crate) struct FreeName {
    dir: PathBuf,
    name: String,
}

impl FreeName {
    /// The error says why `name` cannot be had.
    pub(crate) fn new(dir: &Path, name: &str) -> Result<Self> {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_. ".contains(c));
        ensure!(
            is_plain && name.starts_with(char::is_alphanumeric),
            "{name:?} cannot name a case: start with a letter or digit, and add only those, \
             spaces, '-', '_' and '.'"
        );
        let free = Self { dir: dir.into(), name: name.into() };
        let is_taken = free.has_files() || find_cases(dir)?.iter().any(|case| case.name == name);
        ensure!(!is_taken, "{} already has a case named {name}", dir.display());
        Ok(free)
    }

    /// The first free one of `PREFIX-1`, `PREFIX-2`, …
    pub(crate) fn numbered(dir: &Path, prefix: &str) -> Self {
        let mut names = (1_u64..).map(|n| Self { dir: dir.into(), name: format!("{prefix}-{n}") });
        names.find(|name| !name.has_files()).expect("a folder holds finitely many files")
    }

    /// Copies these files in as the case, and returns the path of its input.
    pub(crate) fn save(self, input: &Path, expected: Option<&Path>) -> Result<PathBuf> {
        let copy = |source: &Path, extension| {
            io::copy(&mut File::open(source)?, &mut File::create_new(self.path(extension))?)
                .map(drop)
        };
        fs::create_dir_all(&self.dir)
            .and_then(|()| copy(input, "in"))
            .and_then(|()| expected.map_or(Ok(()), |expected| copy(expected, "out")))
            .with_context(|| format!("cannot save {} in {}", self.name, self.dir.display()))?;
        Ok(self.path("in"))
    }

    fn has_files(&self) -> bool {
        ["in", "out", "ans"].iter().any(|extension| self.path(extension).symlink_metadata().is_ok())
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.dir.join(format!("{}.{extension}", self.name))
    }
}
