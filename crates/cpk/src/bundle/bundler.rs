//! Finds the workspace and the package of a solution, and from them its [`Graph`].

use super::graph::{CrateInfo, Dependency, Graph};
use super::project::Project;
use super::request::DependencyRequest;
use super::{on_large_stack, read};
use crate::workspace::{JudgeCrate, OnlineJudge, Workspace, manifest_folder};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Finds the crates of solutions. Any number of threads may use it at once.
pub(crate) struct Bundler {
    pub(super) project: Project,
    /// The crates that a solution may name on any judge, by package.
    inlinable: BTreeMap<String, JudgeCrate>,
}

/// Where a file belongs.
#[derive(Default)]
pub(super) struct Home {
    /// The folder of the nearest manifest above it.
    folder: Option<PathBuf>,
    /// The project of that manifest, unless it is the bundler's.
    pub(super) other_project: Option<Project>,
}

impl Bundler {
    pub(crate) fn new(workspace: Option<&Workspace>) -> Result<Self> {
        let project = workspace.map_or_else(Project::none, |it| Project::at(it.root()))?;
        Ok(Self { project, inlinable: OnlineJudge::inlinable_crates()? })
    }

    /// The crates that `file` may use. They are the dependencies of its package, if it has one,
    /// and those crates of its own workspace and of the bundler's that it names.
    pub(crate) fn graph(&self, file: &Path, judge: &OnlineJudge) -> Result<Graph> {
        let real =
            file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
        let mut warnings = Vec::new();
        let home = match self.home_of(file) {
            // Such as a package that lies in the workspace's folder without being a member.
            Err(error) if !self.project.members.is_empty() => {
                warnings.push(format!(
                    "{} is taken as a file without a package: {error:#}",
                    file.display()
                ));
                Home::default()
            }
            home => home?,
        };
        let projects: Vec<_> = home.other_project.iter().chain([&self.project]).collect();

        let mut request = DependencyRequest::new(judge);
        let info = match home.folder.and_then(|folder| projects[0].member_in(&folder)) {
            Some(package) => {
                request.add_package(package, &real);
                CrateInfo::of(package, file)
            }
            None => CrateInfo::lone(file, projects[0].shared_edition().unwrap_or(judge.edition)),
        };
        Ok(Graph { warnings, ..self.resolve(info, None, request, &projects)? })
    }

    pub(super) fn home_of(&self, file: &Path) -> Result<Home> {
        let folder = std::path::absolute(file)?.parent().and_then(|it| it.canonicalize().ok());
        let folder = folder.as_deref().and_then(manifest_folder);
        let is_ours = |folder: &&Path| {
            self.project.member_in(folder).is_some()
                || self.project.root.canonicalize().is_ok_and(|root| root == *folder)
        };
        let other_project = folder.filter(|it| !is_ours(it)).map(Project::at).transpose()?;
        Ok(Home { folder: folder.map(Into::into), other_project })
    }

    /// The graph of `request`, and of the other crates that the solution names. If `text` is
    /// given, it stands in for the solution's file.
    pub(super) fn resolve(
        &self,
        solution: CrateInfo,
        text: Option<&str>,
        mut request: DependencyRequest,
        projects: &[&Project],
    ) -> Result<Graph> {
        // The solution's features decide which of its code counts, so it is read with a graph.
        let graph = Graph::new(solution.clone(), &request, projects)?;
        let names = on_large_stack(|| read::solution_names(&graph, text))?;
        let is_dependency = |name: &str| {
            matches!(graph.solution.dependencies.get(name), Some(Dependency::Library(_)))
        };
        match request.add_named(&names, is_dependency, projects, &self.inlinable) {
            true => Graph::new(solution, &request, projects),
            false => Ok(graph),
        }
    }
}
