//! From a solution's file to its [`Graph`] of crates, and to a first bundle.

use super::prune::Pruning;
use super::{Bundle, on_large_stack, read};
use crate::cargo::{Compiler, Features, Graph, OnlineJudge, Project, Request};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Makes and checks bundles. Any number of threads may use it at once.
pub(crate) struct Bundler {
    pub(super) project: Project,
    /// The compiler to check with, if it is not the judge's own.
    pub(super) rustc: Option<PathBuf>,
    /// By the judge's name, those that have been found.
    pub(super) compilers: Mutex<BTreeMap<String, Compiler>>,
}

/// A bundle that has not been checked, with what it was made from.
pub(crate) struct Draft {
    pub(crate) bundle: Bundle,
    pub(super) graph: Graph,
}

impl Bundler {
    pub(crate) fn new(workspace: Option<&Workspace>, rustc: Option<PathBuf>) -> Result<Self> {
        let project = workspace.map_or_else(Project::none, |it| Project::at(it.root()))?;
        Ok(Self { project, rustc, compilers: Mutex::default() })
    }

    /// The workspace's root, or else the current folder.
    pub(crate) fn folder(&self) -> &Path {
        &self.project.root.folder
    }

    /// The bundle of `file`. It may use the dependencies of its package, if it has one, and those
    /// crates of its own workspace and of the bundler's that it names.
    pub(crate) fn draft(
        &self,
        file: &Path,
        judge: &OnlineJudge,
        features: &Features,
    ) -> Result<Draft> {
        file.metadata().with_context(|| format!("cannot read {}", file.display()))?;
        let own = self.project.other_of(file)?;
        let projects = own.iter().chain([&self.project]).collect();
        let graph = resolve(Request::new(file, projects, judge, features)?, None)?;
        Ok(Draft { bundle: Bundle::pruned(&graph, Pruning::default())?, graph })
    }
}

/// The graph of `request`, and of the other crates that the solution names. If `text` is given, it
/// stands in for the solution's file.
pub(super) fn resolve(mut request: Request, text: Option<&str>) -> Result<Graph> {
    // The solution's features decide which of its code counts, so it is read with a graph.
    let graph = request.resolve()?;
    let names = on_large_stack(|| read::solution_names(&graph, text))?;
    if request.add_named(&names, &graph) { request.resolve() } else { Ok(graph) }
}
