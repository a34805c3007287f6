//! The crates that a solution may use, as cargo resolves them for that solution alone.

use super::judges::OnlineJudge;
use super::manifest::Manifest;
use super::project::{Project, folder_of, library};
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
pub(crate) struct CrateInfo {
    /// The name of its package.
    pub(crate) name: String,
    pub(crate) version: String,
    /// The name that code uses.
    pub(crate) crate_name: String,
    pub(crate) folder: PathBuf,
    pub(crate) root_file: PathBuf,
    pub(crate) edition: u16,
    /// The root of the user's workspace, if it is a member or the solution.
    pub(crate) workspace: Option<PathBuf>,
    pub(crate) has_build_script: bool,
    pub(crate) licence: Option<String>,
    pub(crate) licence_file: Option<PathBuf>,
    pub(crate) authors: Vec<String>,
    pub(crate) features: BTreeSet<String>,
    /// Its dependencies, by the names that its code uses.
    pub(crate) dependencies: BTreeMap<String, Dependency>,
    /// Why it cannot be inlined, if so.
    pub(crate) obstacle: Option<&'static str>,
}

#[derive(Clone)]
pub(crate) enum Dependency {
    /// One of the graph's libraries, which the judge lacks.
    Library(PackageId),
    /// The judge has it, under this name.
    Provided(String),
}

#[derive(Clone)]
pub(crate) struct Graph {
    pub(crate) judge: OnlineJudge,
    pub(crate) solution: CrateInfo,
    pub(crate) libraries: BTreeMap<PackageId, CrateInfo>,
    /// By crate name, a sentence on each of the judge's crates that is not the manifest's version.
    pub(crate) other_versions: BTreeMap<String, String>,
    /// The features of the solution's package that are on, though the user has not asked for them.
    pub(crate) default_features: BTreeSet<String>,
    /// Why cargo cannot read a workspace whose libraries the solution might name.
    pub(crate) complaint: Option<String>,
}

impl Graph {
    /// The solution with the judge's crates alone.
    pub(super) fn new(mut solution: CrateInfo, judge: &OnlineJudge) -> Self {
        let provided = judge.crate_names().map(|name| (name.clone(), Dependency::Provided(name)));
        solution.dependencies.extend(provided);
        let (libraries, other_versions, default_features) = Default::default();
        Self {
            judge: judge.clone(),
            solution,
            libraries,
            other_versions,
            default_features,
            complaint: None,
        }
    }

    /// Adds what cargo resolved for a package that stands in for the solution.
    pub(super) fn add(&mut self, metadata: &Metadata, projects: &[&Project]) -> Result<()> {
        let resolved = metadata.resolve.as_ref().context("cargo resolved no dependencies")?;
        for node in &resolved.nodes {
            let edges = node.deps.iter().filter(|edge| is_for_code(edge));
            let dependencies: BTreeMap<_, _> = edges
                .map(|edge| (edge.name.clone(), self.dependency_on(&metadata[&edge.pkg])))
                .collect();
            let features: BTreeSet<_> = node.features.iter().map(ToString::to_string).collect();
            let package = &metadata[&node.id];
            if resolved.root.as_ref() == Some(&node.id) {
                self.solution.dependencies.extend(dependencies);
                self.solution.features.extend(features);
            } else if let Some(library) = library(package) {
                let folder = folder_of(package);
                let home = projects.iter().find(|it| package.source.is_none() && it.holds(folder));
                let info = CrateInfo {
                    name: package.name.to_string(),
                    version: package.version.to_string(),
                    crate_name: library.name.replace('-', "_"),
                    folder: folder.into(),
                    root_file: library.src_path.clone().into(),
                    edition: year(package.edition.as_str()),
                    workspace: home.map(|it| it.root.folder.clone()),
                    has_build_script: has_build_script(package),
                    licence: package.license.clone(),
                    licence_file: package.license_file().map(Into::into),
                    authors: package.authors.clone(),
                    features,
                    dependencies,
                    obstacle: obstacle(package, library, home.is_some()),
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
    pub(crate) fn inlines(&self, info: &CrateInfo, package: &str) -> bool {
        info.dependencies.values().any(|dependency| match dependency {
            Dependency::Library(id) => self.libraries[id].name == package,
            Dependency::Provided(_) => false,
        })
    }
}

impl CrateInfo {
    /// A solution outside any package.
    pub(super) fn lone(root_file: &Path, edition: u16, root: &Path) -> Self {
        Self {
            root_file: root_file.into(),
            edition,
            workspace: Some(root.into()),
            ..Self::default()
        }
    }

    /// Whether it is the user's own: a member of the workspace, or the solution.
    pub(crate) fn is_member(&self) -> bool {
        self.workspace.is_some()
    }

    /// Makes the solution a part of `package`, in the workspace with this `root`.
    pub(super) fn describe(&mut self, package: &Manifest, root: &Manifest) {
        let key = |key, default| package.package_key(key, root).unwrap_or(default);
        (self.name, self.version) = (key("name", "").into(), key("version", "0.0.0").into());
        (self.edition, self.folder) = (year(key("edition", "2015")), package.folder.clone());
        self.has_build_script = package.tables["package"]["build"] != false
            && package.folder.join(key("build", "build.rs")).is_file();
    }
}

/// An edition whose name is not a year is newer than all the others.
fn year(edition: &str) -> u16 {
    edition.parse().unwrap_or(u16::MAX)
}

/// Whether it is more than a build dependency.
fn is_for_code(edge: &NodeDep) -> bool {
    edge.dep_kinds.iter().any(|it| it.kind != DependencyKind::Build)
}

fn has_build_script(package: &Package) -> bool {
    package.targets.iter().any(Target::is_custom_build)
}

/// Why the package cannot be inlined, if so.
fn obstacle(package: &Package, library: &Target, is_member: bool) -> Option<&'static str> {
    if library.is_proc_macro() {
        return Some("it is a procedural macro");
    }
    let tools = || package.dependencies.iter().filter(|it| it.kind == DependencyKind::Build);
    let only_probes = tools().count() > 0 && tools().all(|it| COMPILER_PROBES.contains(&&*it.name));
    (has_build_script(package) && !only_probes && !is_member).then_some("it has a build script")
}
