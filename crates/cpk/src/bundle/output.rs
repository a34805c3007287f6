//! Writing a bundle to a file, and never over something that the user wrote.

use super::{Bundle, Bundler};
use crate::cargo::Project;
use crate::files::Change;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A path that a bundle may be written to.
pub(crate) struct OutputFile {
    path: PathBuf,
    /// For a path among the sources, the file that holds a copy of what cpk last wrote to it.
    receipt: Option<PathBuf>,
}

impl Bundler {
    /// Refuses the files that `bundle` was made from, and the workspace's other sources, manifests
    /// and cases, wherever their links lead. Only an untouched earlier bundle may be replaced
    /// there.
    pub(crate) fn output_file(&self, path: &Path, bundle: &Bundle) -> Result<OutputFile> {
        let shown = path.display();
        ensure!(!path.is_dir(), "{shown} is a folder");
        let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
        let folder = folder.canonicalize().ok().filter(|it| it.is_dir());
        let folder = folder.with_context(|| format!("the folder of {shown} does not exist"))?;
        let real = path.canonicalize().unwrap_or(folder.join(path.file_name().unwrap_or_default()));
        let is_it = |other: &Path| other.canonicalize().is_ok_and(|it| it == real);

        let receipt = self.is_among_sources(&real).then(|| self.project.cached(&real));
        let is_untouched =
            |receipt: &PathBuf| fs::read(receipt).is_ok_and(|it| fs::read(&real).ok() == Some(it));
        let is_source = bundle.sources.iter().any(|source| is_it(source))
            || ["Cargo.toml", "Cargo.lock"]
                .iter()
                .any(|name| real.ends_with(name) || path.ends_with(name))
            || receipt.as_ref().is_some_and(|receipt| !is_untouched(receipt));
        ensure!(
            !(is_source && real.exists()),
            "{shown} is one of the sources, and would be overwritten; choose another file"
        );
        Ok(OutputFile { path: real, receipt })
    }

    /// Whether the canonical path `real` is in a place for code, cases or templates, or in one that
    /// such a place links to.
    fn is_among_sources(&self, real: &Path) -> bool {
        let other = self.project.other_of(real).ok().flatten();
        let projects = || other.iter().chain([&self.project]);
        let folders =
            projects().flat_map(|it| ["testcases", ".cpk"].map(|name| it.root.folder.join(name)));
        let places: Vec<_> = folders.chain(projects().flat_map(Project::code_places)).collect();
        let holds_it = |other: &Path| other.canonicalize().is_ok_and(|it| real.starts_with(it));
        // In a workspace that cargo cannot read, any file may be a source.
        if projects().any(|it| it.complaint.is_some() && holds_it(&it.root.folder)) {
            return true;
        }
        let entries =
            places.iter().flat_map(|place| WalkDir::new(place).follow_links(true)).flatten();
        let mut links = entries.filter(walkdir::DirEntry::path_is_symlink);
        places.iter().any(|place| holds_it(place)) || links.any(|it| holds_it(it.path()))
    }
}

impl OutputFile {
    /// The old contents stay until the new ones are complete.
    pub(crate) fn write(&self, text: &str) -> Result<()> {
        let path = &self.path;
        if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
            // Such as a pipe or a device.
            return fs::write(path, text)
                .with_context(|| format!("cannot write {}", path.display()));
        }
        let change = Change::begin(path.parent().unwrap_or(path))?;
        change.replace(path, text.as_bytes())?;
        change.finish();
        // A failure here does no harm: without a receipt, cpk refuses to replace the file later.
        if let Some((receipt, folder)) =
            self.receipt.as_ref().and_then(|it| Some((it, it.parent()?)))
        {
            let _ = fs::create_dir_all(folder).and_then(|()| fs::write(receipt, text));
        }
        Ok(())
    }
}
