//! The crates that a solution may use, with the features that it alone would build them with.

use crate::bundle::cargo::{Cargo, folder_of};
use crate::workspace::OnlineJudge;
use anyhow::Result;
use cargo_metadata::{Dependency, DependencyKind, Metadata, Package, Target, TargetKind};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// One crate, or the solution.
#[derive(Clone, Default)]
pub struct Unit {
    pub name: String,
    pub version: String,
    /// The name that code uses.
    pub crate_name: String,
    pub folder: PathBuf,
    pub root_file: PathBuf,
    pub edition: u16,
    pub is_member: bool,
    pub licence: Option<String>,
    pub licence_file: Option<PathBuf>,
    pub authors: Vec<String>,
    pub features: BTreeSet<String>,
    /// Its dependencies, by the names that its code uses.
    pub links: BTreeMap<String, Link>,
    /// Why it cannot be inlined, if so.
    pub obstacle: Option<String>,
}

#[derive(Clone)]
pub enum Link {
    Unit(usize),
    /// The judge has it, under this name.
    Provided(String),
}

/// The file to bundle.
pub struct Solution<'a> {
    pub file: &'a Path,
    /// The package that it belongs to, if any.
    pub package: Option<&'a Package>,
    /// The crates that it may use besides that package's dependencies.
    pub extra: &'a [Dependency],
}

pub struct Graph {
    pub units: Vec<Unit>,
}

impl Graph {
    pub const ROOT: usize = 0;

    /// The graph below `solution`, without those of its own dependencies that are not `wanted`.
    pub fn new(
        cargo: &Cargo,
        judge: &OnlineJudge,
        solution: &Solution,
        wanted: &dyn Fn(&Dependency) -> bool,
    ) -> Result<Self> {
        let Solution { file, package, extra } = *solution;
        let build = |outside| {
            let mut builder = Builder {
                cargo,
                judge,
                wanted,
                outside,
                units: Vec::new(),
                packages: Vec::new(),
                missing: Vec::new(),
                activated: BTreeSet::new(),
            };
            let root = package.map_or_else(Unit::default, |package| unit(package, None));
            let edition = package.map_or(judge.edition, |_| root.edition);
            builder.units.push(Unit { root_file: file.into(), edition, is_member: true, ..root });
            builder.packages.push(package);
            builder.start(Self::ROOT);
            builder.enable(Self::ROOT, "default");
            extra.iter().for_each(|dependency| builder.link(Self::ROOT, dependency, &[]));
            (builder.units, builder.missing)
        };
        let (units, missing) = build(None);
        if missing.is_empty() {
            return Ok(Self { units });
        }
        let outside = cargo.resolve(&missing)?;
        Ok(Self { units: build(Some(&outside)).0 })
    }

    /// Whether `unit` depends on `package`, and the judge lacks that.
    pub fn inlines(&self, unit: &Unit, package: &str) -> bool {
        unit.links
            .values()
            .any(|link| matches!(link, Link::Unit(id) if self.units[*id].name == package))
    }
}

struct Builder<'a> {
    cargo: &'a Cargo,
    judge: &'a OnlineJudge,
    wanted: &'a dyn Fn(&Dependency) -> bool,
    /// The packages outside the workspace, once they are known to be needed.
    outside: Option<&'a Metadata>,
    units: Vec<Unit>,
    /// By unit.
    packages: Vec<Option<&'a Package>>,
    /// The optional dependencies that are on: a unit, and the dependency's name in its manifest.
    activated: BTreeSet<(usize, String)>,
    /// What was not found without `outside`.
    missing: Vec<Dependency>,
}

impl<'a> Builder<'a> {
    fn dependencies(&self, id: usize) -> impl Iterator<Item = &'a Dependency> + use<'a> {
        let all = self.packages[id].into_iter().flat_map(|package| &package.dependencies);
        all.filter(|dependency| dependency.kind == DependencyKind::Normal)
    }

    fn start(&mut self, id: usize) {
        self.dependencies(id).filter(|it| !it.optional).for_each(|it| self.link(id, it, &[]));
    }

    fn link(&mut self, id: usize, dependency: &Dependency, more_features: &[&str]) {
        if id == Graph::ROOT && !(self.wanted)(dependency) {
            return;
        }
        let rename = dependency.rename.as_ref().map(|name| name.replace('-', "_"));
        // A copy on disk may differ from the judge's.
        if let Some(real) =
            self.judge.crate_name(&dependency.name).filter(|_| dependency.path.is_none())
        {
            self.units[id]
                .links
                .entry(rename.unwrap_or(real.clone()))
                .or_insert(Link::Provided(real));
            return;
        }
        let Some(package) = self.find(id, dependency) else {
            return self.note_missing(dependency, more_features);
        };
        let Some(library) = library(package) else { return };
        let is_same = |other: &Option<&Package>| other.is_some_and(|it| it.id == package.id);
        let known = self.packages.iter().skip(1).position(is_same);
        let other = known.map_or(self.units.len(), |position| position + 1);
        if known.is_none() {
            let is_member = self.cargo.member_in(folder_of(package)).is_some();
            let obstacle =
                obstacle(package, library).filter(|_| !is_member || is_procedural(library));
            self.units.push(Unit { is_member, obstacle, ..unit(package, Some(library)) });
            self.packages.push(Some(package));
            self.start(other);
        }
        let name = rename.unwrap_or_else(|| self.units[other].crate_name.clone());
        self.units[id].links.entry(name).or_insert(Link::Unit(other));
        let default = dependency.uses_default_features.then_some("default");
        let features = dependency.features.iter().map(String::as_str).chain(default);
        features.chain(more_features.iter().copied()).for_each(|it| self.enable(other, it));
    }

    fn note_missing(&mut self, dependency: &Dependency, more_features: &[&str]) {
        let is_same = |it: &Dependency| {
            (&it.name, &it.path) == (&dependency.name, &dependency.path)
                && (it.req == dependency.req || compatibility(it) == compatibility(dependency))
        };
        let position = self.missing.iter().position(is_same).unwrap_or_else(|| {
            self.missing.push(dependency.clone());
            self.missing.len() - 1
        });
        let merged = &mut self.missing[position];
        merged.uses_default_features |= dependency.uses_default_features;
        merged.features.extend(dependency.features.iter().cloned());
        merged.features.extend(more_features.iter().map(|&it| it.to_owned()));
    }

    fn find(&self, id: usize, dependency: &Dependency) -> Option<&'a Package> {
        let path = dependency.path.as_ref().map(|path| path.as_std_path());
        if let Some(member) = path.and_then(|path| self.cargo.member_in(path)) {
            return Some(member);
        }
        let outside = self.outside?;
        let mut nodes = outside.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let node = nodes.find(|node| self.packages[id].is_some_and(|it| it.id == node.id));
        outside.packages.iter().rfind(|package| {
            package.name == dependency.name
                && (dependency.req.comparators.is_empty()
                    || dependency.req.matches(&package.version))
                && node.is_none_or(|node| node.dependencies.contains(&package.id))
        })
    }

    /// Turns on a feature, or an entry of a feature's list.
    fn enable(&mut self, id: usize, feature: &str) {
        let Some(package) = self.packages[id] else { return };
        let (name, inner) =
            feature.split_once('/').map_or((feature, None), |it| (it.0, Some(it.1)));
        if inner.is_none() && !name.starts_with("dep:") {
            if let Some(implied) = package.features.get(name)
                && self.units[id].features.insert(name.to_owned())
            {
                implied.iter().for_each(|feature| self.enable(id, feature));
            }
            return;
        }
        let key = name.trim_start_matches("dep:").trim_end_matches('?');
        let is_named = |it: &&Dependency| it.rename.as_ref().unwrap_or(&it.name) == key;
        for dependency in self.dependencies(id).filter(is_named) {
            let is_on = !dependency.optional || self.activated.contains(&(id, key.to_owned()));
            if is_on || !name.ends_with('?') {
                self.activated.insert((id, key.to_owned()));
                self.link(id, dependency, inner.as_slice());
            }
            if !is_on && !name.ends_with('?') {
                // The feature of the same name, and each `key?/feature` that was waiting.
                if inner.is_some() {
                    self.enable(id, key);
                }
                let features = self.units[id].features.clone();
                let entries = features.iter().flat_map(|feature| &package.features[feature]);
                entries
                    .filter(|it| it.starts_with(&format!("{key}?/")))
                    .for_each(|it| self.enable(id, it));
            }
        }
    }
}

/// The part of the required version that semver-compatible requirements share.
fn compatibility(dependency: &Dependency) -> Option<(u64, Option<u64>)> {
    let version = dependency.req.comparators.first()?;
    Some((version.major, version.minor.filter(|_| version.major == 0)))
}

pub fn library(package: &Package) -> Option<&Target> {
    let is_library =
        |kind| matches!(kind, &TargetKind::Lib | TargetKind::RLib | TargetKind::ProcMacro);
    package.targets.iter().find(|target| target.kind.iter().any(is_library))
}

fn is_procedural(library: &Target) -> bool {
    library.kind.contains(&TargetKind::ProcMacro)
}

fn obstacle(package: &Package, library: &Target) -> Option<String> {
    // A script that only asks for the compiler's version leaves a crate that works without it.
    let mut tools =
        package.dependencies.iter().filter(|it| it.kind == DependencyKind::Build).peekable();
    let only_probes =
        tools.peek().is_some() && tools.all(|it| ["autocfg", "version_check"].contains(&&*it.name));
    if is_procedural(library) {
        Some("it is a procedural macro".into())
    } else {
        let has_script = package.targets.iter().any(Target::is_custom_build);
        (has_script && !only_probes).then(|| "it has a build script".into())
    }
}

fn unit(package: &Package, library: Option<&Target>) -> Unit {
    Unit {
        name: package.name.to_string(),
        version: package.version.to_string(),
        crate_name: library.map(|it| it.name.replace('-', "_")).unwrap_or_default(),
        folder: folder_of(package).into(),
        root_file: library.map(|it| it.src_path.clone().into()).unwrap_or_default(),
        edition: package.edition.as_str().parse().unwrap_or(u16::MAX),
        licence: package.license.clone(),
        licence_file: package.license_file().map(Into::into),
        authors: package.authors.clone(),
        ..Unit::default()
    }
}
