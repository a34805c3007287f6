//! A workspace as files: its problems, their metadata, programs and cases, and building them.

mod binary_names;
mod build;
pub(crate) mod cargo;
mod cases;
mod dep_info;
mod freshness;
mod ids;
mod judges;
mod kit_use;
mod metadata;
mod new_case;
mod problem;
mod settings;
mod watch;

pub(crate) use build::{Binary, Build, CompileError, Profile, rule_out_machine_trouble};
pub(crate) use cases::{Case, CaseFiles};
pub(crate) use dep_info::DepInfo;
pub(crate) use ids::LastContest;
pub(crate) use judges::{DEFAULT_JUDGE, JudgeCrate, OnlineJudge, System};
pub(crate) use metadata::{Compare, Convention, Metadata, TypedCommand};
pub(crate) use new_case::{CaseName, save_case};
pub(crate) use problem::{Problem, Program};
pub(crate) use settings::Settings;
pub(crate) use watch::Watcher;

use crate::files;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) const MANIFEST: &str = "Cargo.toml";

/// A cargo workspace with `problems/<id>/` and `testcases/<id>/`.
///
/// Manifests are read directly: `cargo metadata` would double the cost of an idle build.
#[derive(Clone, Debug)]
pub(crate) struct Workspace {
    root: PathBuf,
    /// The folder from which the workspace was found.
    start: PathBuf,
}

impl Workspace {
    /// The workspace around the current folder.
    pub(crate) fn find() -> Result<Self> {
        Self::around(&std::env::current_dir().context("cannot read the current folder")?)
    }

    /// The workspace around the absolute path `start`.
    pub(crate) fn around(start: &Path) -> Result<Self> {
        Self::declared_around(start)?.with_context(|| {
            format!("{} is not inside a workspace; `cpk init DIR` makes one", start.display())
        })
    }

    /// The workspace around `start` or else the package, which cargo takes as a workspace of one.
    pub(crate) fn holding(start: &Path) -> Result<Option<Self>> {
        let package =
            manifest_folder(start).map(|root| Self { root: root.into(), start: start.into() });
        Ok(Self::declared_around(start)?.or(package))
    }

    fn declared_around(start: &Path) -> Result<Option<Self>> {
        for folder in start.ancestors() {
            let manifest = folder.join(MANIFEST);
            // A problem's own manifest may be broken, and is not the root in any case.
            let is_problem = folder.parent().is_some_and(|parent| {
                parent.ends_with("problems") && parent.with_file_name(MANIFEST).is_file()
            });
            if !is_problem && manifest.is_file() {
                let document: toml_edit::DocumentMut = files::read(&manifest)?
                    .parse()
                    .with_context(|| format!("cannot read {}", manifest.display()))?;
                if document.contains_key("workspace") {
                    return Ok(Some(Self { root: folder.into(), start: start.into() }));
                }
            }
        }
        Ok(None)
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// `problems/`
    pub(crate) fn problems_dir(&self) -> PathBuf {
        self.root.join("problems")
    }

    /// `testcases/<id>/`, which need not exist.
    pub(crate) fn cases_dir(&self, id: &str) -> PathBuf {
        self.root.join("testcases").join(id)
    }

    /// The files and folders that make up these problems. Only a build tells what else they read.
    pub(crate) fn sources(&self, ids: &[String]) -> Vec<PathBuf> {
        let dirs = ids.iter().map(|id| self.problems_dir().join(id));
        let own = dirs.flat_map(|dir| [dir.join(MANIFEST), dir.join("src")]);
        own.chain([self.root.join(MANIFEST), self.root.join("crates")]).collect()
    }

    /// Every problem's id, in natural order.
    pub(crate) fn ids(&self) -> Result<Vec<String>> {
        let folders = entries(&self.problems_dir())?;
        let problems = folders.iter().filter(|folder| folder.join(MANIFEST).is_file());
        Ok(problems.map(|folder| file_name(folder)).collect())
    }

    /// The id of the problem whose folder, or testcase folder, the command was started in.
    pub(crate) fn current_id(&self) -> Option<String> {
        let mut parts = self.start.strip_prefix(&self.root).ok()?.iter();
        let (area, id) = (parts.next()?, parts.next()?.to_str()?);
        let is_problem = self.problems_dir().join(id).join(MANIFEST).is_file();
        ((area == "problems" || area == "testcases") && is_problem).then(|| id.into())
    }

    /// Reads the problem that [`Self::resolve`] finds.
    pub(crate) fn problem(&self, name: Option<&str>) -> Result<Problem> {
        Problem::read(self, &self.resolve(name)?)
    }
}

/// The nearest folder at or above `path` that has a manifest.
pub(crate) fn manifest_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(MANIFEST).is_file())
}

/// Whether cargo, or another tool, has marked `folder` as holding only what it can make again.
fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").is_file()
}

/// What a folder holds, hidden files aside, in natural order. Nothing if it does not exist.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|entries| {
        entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()
    });
    let paths = match listed {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
        other => other.with_context(|| format!("cannot read the folder {}", folder.display()))?,
    };
    let mut named: Vec<_> = paths.into_iter().map(|path| (file_name(&path), path)).collect();
    named.retain(|(name, _)| !name.starts_with('.'));
    named.sort_by(|(a, _), (b, _)| natord::compare(a, b));
    Ok(named.into_iter().map(|(_, path)| path).collect())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
