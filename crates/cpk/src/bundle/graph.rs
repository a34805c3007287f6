//! The crates that a solution may use, as cargo resolves them for that solution alone.

use super::project::{Project, folder_of, library};
use super::request::DependencyRequest;
use crate::workspace::OnlineJudge;
use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, NodeDep, Package, PackageId, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Build dependencies that only ask which compiler is in use. A crate whose build script has no
/// others also works without the script.
const COMPILER_PROBES: [&str; 2] = ["autocfg", "version_check"];

/// What cargo says of one library, or of the solution. For a file outside any package, only
/// `root_file`, `edition` and `dependencies` say anything.
#[derive(Clone, Default)]
pub(super) struct CrateInfo {
    /// The name of its package.
    pub(super) name: String,
    pub(super) version: String,
    /// The name that code uses.
    pub(super) crate_name: String,
    pub(super) folder: PathBuf,
    pub(super) root_file: PathBuf,
    pub(super) edition: u16,
    /// Whether it is the user's own: a member of the workspace, or the solution.
    pub(super) is_member: bool,
    pub(super) has_build_script: bool,
    pub(super) licence: Option<String>,
    pub(super) licence_file: Option<PathBuf>,
    pub(super) authors: Vec<String>,
    pub(super) features: BTreeSet<String>,
    /// Its dependencies, by the names that its code uses.
    pub(super) dependencies: BTreeMap<String, Dependency>,
    /// Why it cannot be inlined, if so.
    pub(super) obstacle: Option<&'static str>,
}

#[derive(Clone)]
pub(super) enum Dependency {
    /// One of the graph's libraries, which the judge lacks.
    Library(PackageId),
    /// The judge has it, under this name.
    Provided(String),
}

pub(crate) struct Graph {
    pub(crate) judge: OnlineJudge,
    pub(super) solution: CrateInfo,
    pub(super) libraries: BTreeMap<PackageId, CrateInfo>,
    pub(super) warnings: Vec<String>,
}

impl Graph {
    /// The graph below `solution`. The first of `projects` gives the locked versions.
    pub(super) fn new(
        mut solution: CrateInfo,
        request: &DependencyRequest,
        projects: &[&Project],
    ) -> Result<Self> {
        let provided = request.provided.iter();
        solution.dependencies = provided
            .map(|(name, real)| (name.clone(), Dependency::Provided(real.clone())))
            .collect();
        let mut graph = Self {
            judge: request.judge.clone(),
            solution,
            libraries: BTreeMap::new(),
            warnings: Vec::new(),
        };
        if !request.is_empty() {
            graph.add(&projects[0].resolve(request.tables.clone())?, projects)?;
        }
        Ok(graph)
    }

    fn add(&mut self, metadata: &Metadata, projects: &[&Project]) -> Result<()> {
        let resolved = metadata.resolve.as_ref().context("cargo resolved no dependencies")?;
        for node in &resolved.nodes {
            let edges = node.deps.iter().filter(|edge| is_for_code(edge));
            let dependencies: BTreeMap<_, _> = edges
                .map(|edge| (edge.name.clone(), self.dependency_on(&metadata[&edge.pkg])))
                .collect();
            let features = node.features.iter().map(ToString::to_string).collect();
            let package = &metadata[&node.id];
            if resolved.root.as_ref() == Some(&node.id) {
                self.solution.dependencies.extend(dependencies);
                self.solution.features = features;
            } else if let Some(library) = library(package) {
                let mut members = projects.iter().flat_map(|project| &project.members);
                let is_member = members.any(|it| it.manifest_path == package.manifest_path);
                let info = CrateInfo {
                    crate_name: library.name.replace('-', "_"),
                    obstacle: obstacle(package, library, is_member),
                    is_member,
                    features,
                    dependencies,
                    ..CrateInfo::of(package, library.src_path.as_ref())
                };
                self.libraries.insert(node.id.clone(), info);
            }
        }
        Ok(())
    }

    fn dependency_on(&self, package: &Package) -> Dependency {
        // A copy on disk, which has no source, may differ from the judge's.
        let provided = package.source.as_ref().and(self.judge.crate_name(&package.name));
        provided.map_or(Dependency::Library(package.id.clone()), Dependency::Provided)
    }

    /// Whether the crate `info` depends on `package`, and the judge lacks that.
    pub(super) fn inlines(&self, info: &CrateInfo, package: &str) -> bool {
        info.dependencies.values().any(|dependency| match dependency {
            Dependency::Library(id) => self.libraries[id].name == package,
            Dependency::Provided(_) => false,
        })
    }
}

impl CrateInfo {
    /// The target of `package` that starts at `root_file`, without its dependencies.
    pub(super) fn of(package: &Package, root_file: &Path) -> Self {
        // An edition whose name is not a year is newer than all the others.
        let edition = package.edition.as_str().parse().unwrap_or(u16::MAX);
        Self {
            name: package.name.to_string(),
            version: package.version.to_string(),
            folder: folder_of(package).into(),
            has_build_script: package.targets.iter().any(Target::is_custom_build),
            licence: package.license.clone(),
            licence_file: package.license_file().map(Into::into),
            authors: package.authors.clone(),
            ..Self::lone(root_file, edition)
        }
    }

    /// A file outside any package.
    pub(super) fn lone(root_file: &Path, edition: u16) -> Self {
        Self { root_file: root_file.into(), edition, is_member: true, ..Self::default() }
    }
}

/// Whether it is more than a build dependency.
fn is_for_code(edge: &NodeDep) -> bool {
    edge.dep_kinds.iter().any(|it| it.kind != DependencyKind::Build)
}

/// Why the package cannot be inlined, if so.
fn obstacle(package: &Package, library: &Target, is_member: bool) -> Option<&'static str> {
    if library.is_proc_macro() {
        return Some("it is a procedural macro");
    }
    let has_script = package.targets.iter().any(Target::is_custom_build);
    let tools = || package.dependencies.iter().filter(|it| it.kind == DependencyKind::Build);
    let only_probes = tools().count() > 0 && tools().all(|it| COMPILER_PROBES.contains(&&*it.name));
    (has_script && !only_probes && !is_member).then_some("it has a build script")
}
