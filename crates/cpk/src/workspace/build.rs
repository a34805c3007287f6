//! Building problems' programs.

use super::problem::programs_in;
use super::{Program, Workspace};
use crate::cargo::{self, Binary, Build, MANIFEST, Manifest, Way};
use crate::files;
use anyhow::{Error, Result, anyhow, bail};
use std::fmt;
use std::path::PathBuf;

/// A program did not compile. As a command's error, it makes the exit code 1.
#[derive(Clone, Debug)]
pub(crate) struct CompileError {
    pub(crate) problem: String,
    pub(crate) role: String,
    /// The compiler's first error and a line on the others, with colour codes.
    pub(crate) messages: String,
    /// All of its errors.
    pub(crate) in_full: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { problem, role, messages, .. } = self;
        write!(f, "{role}.rs of {problem} does not compile\n{}", messages.trim_end())
    }
}

impl std::error::Error for CompileError {}

impl Program {
    /// What `build` made of it.
    pub(crate) fn built<'a>(&self, build: &'a Build) -> Result<&'a Binary, CompileError> {
        build.binary(&self.binary).map_err(|errors| CompileError {
            problem: self.problem.clone(),
            role: self.role.clone(),
            messages: errors.brief(),
            in_full: errors.text(),
        })
    }
}

impl Workspace {
    /// Builds `programs`, which have passed [`BinaryNames::check`]. One that does not compile is no
    /// error here: see [`Program::built`].
    pub(crate) fn build(&self, programs: &[&Program], way: Way) -> Result<Build> {
        if programs.is_empty() {
            return Ok(Build::default());
        }
        let binaries: Vec<_> = programs.iter().map(|it| (&*it.package, &*it.binary)).collect();
        cargo::build(&self.manifest()?, &binaries, way).map_err(|error| self.with_advice(error))
    }

    /// Cargo's `error`, with what to do if it is about a folder that is no package.
    pub(crate) fn with_advice(&self, error: Error) -> Error {
        let areas = ["problems", "crates"].map(|area| self.root.join(area).read_dir());
        let mut manifests =
            areas.into_iter().flatten().flatten().flatten().map(|it| it.path().join(MANIFEST));
        let said = format!("{error:#}").replace('\\', "/");
        let is_named = |it: &PathBuf| said.contains(&it.to_string_lossy().replace('\\', "/"));
        match manifests
            .find(|it| !it.exists() && is_named(it))
            .as_deref()
            .and_then(|it| it.parent())
        {
            Some(stray) => anyhow!(
                "{} has no {MANIFEST}, and cargo takes every folder there for a package; move it \
                 elsewhere, or remove it",
                stray.display()
            ),
            None => error,
        }
    }

    /// The names of all problems' binaries.
    pub(crate) fn binary_names(&self) -> Result<BinaryNames> {
        let problems_dir = self.problems_dir();
        // A manifest that cannot be read is cargo's to report.
        let manifests =
            files::entries(&problems_dir)?.into_iter().flat_map(|it| Manifest::read(&it));
        let all = manifests.flat_map(|it| programs_in(&it)).flatten().collect();
        Ok(BinaryNames { problems_dir, all })
    }
}

/// Cargo writes binaries of one name to one file, so a name must belong to a single problem.
pub(crate) struct BinaryNames {
    problems_dir: PathBuf,
    all: Vec<Program>,
}

impl BinaryNames {
    /// The error says how to rename the first of `programs` whose name another problem has too.
    pub(crate) fn check<'a>(&self, programs: impl Iterator<Item = &'a Program>) -> Result<()> {
        for Program { role, source, problem, binary, .. } in programs {
            let clashes = |it: &&Program| it.binary == *binary && it.problem != *problem;
            let Some(Program { problem: other, .. }) = self.all.iter().find(clashes) else {
                continue;
            };
            let dir = self.problems_dir.join(problem);
            let path =
                source.strip_prefix(&dir).unwrap_or(source).to_string_lossy().replace('\\', "/");
            bail!(
                "{problem} and {other} both have a binary named `{binary}`, and one would overwrite \
                 the other. Add this to {}:\n\n[[bin]]\nname = \"{problem}--{role}\"\npath = \"{path}\"",
                dir.join(MANIFEST).display()
            );
        }
        Ok(())
    }
}
