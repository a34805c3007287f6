//! Writing a bundle to a file, and never over something that the user wrote.

use super::cargo::folder_of;
use super::read::graph::library;
use super::write::DIVIDER;
use super::{Bundle, Bundler, same_path};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// A path that a bundle may be written to.
pub(crate) struct OutputFile(PathBuf);

impl Bundler {
    /// Refuses the files that `bundle` was made from, and the workspace's other sources.
    pub(crate) fn output_file(&self, path: &Path, bundle: &Bundle) -> Result<OutputFile> {
        let shown = path.display();
        ensure!(!path.is_dir(), "{shown} is a folder");
        let Ok(real) = path.canonicalize() else {
            let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
            ensure!(folder.is_none_or(Path::is_dir), "the folder of {shown} does not exist");
            return Ok(OutputFile(path.into()));
        };
        let is_inside = |folder: &Path| folder.canonicalize().is_ok_and(|it| real.starts_with(it));
        let is_earlier_bundle =
            || fs::read_to_string(&real).is_ok_and(|text| text.lines().any(|it| it == DIVIDER));
        let is_workspace_source = self.cargo.members.iter().any(|member| {
            let code =
                library(member).and_then(|it| it.src_path.parent()).map(|it| it.as_std_path());
            code.is_some_and(is_inside)
                || is_inside(&folder_of(member).join("src")) && !is_earlier_bundle()
        });
        let is_source = bundle.sources.iter().any(|source| same_path(source, &real))
            || real.ends_with("Cargo.toml")
            || real.ends_with("Cargo.lock")
            || is_inside(&self.cargo.root.join("testcases"))
            || is_workspace_source;
        ensure!(
            !is_source,
            "{shown} is one of the sources, and would be overwritten; choose another file"
        );
        Ok(OutputFile(real))
    }
}

impl OutputFile {
    /// The old contents stay until the new ones are complete.
    pub(crate) fn write(&self, text: &str) -> Result<()> {
        let path = &self.0;
        let replace = || {
            let old = fs::metadata(path).ok();
            if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
                return fs::write(path, text);
            }
            let mut name = path.as_os_str().to_owned();
            name.push(format!(".{}.part", std::process::id()));
            let part = tempfile::TempPath::try_from_path(name)?;
            fs::write(&part, text)?;
            old.map_or(Ok(()), |old| fs::set_permissions(&part, old.permissions()))?;
            Ok(part.persist(path)?)
        };
        replace().with_context(|| format!("cannot write {}", path.display()))
    }
}
