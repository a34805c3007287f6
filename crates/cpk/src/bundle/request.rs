//! The dependencies that cargo is asked to resolve for one solution.

use super::project::{Project, folder_of, library};
use crate::syntax::CrateNames;
use crate::workspace::{JudgeCrate, OnlineJudge};
use cargo_metadata::{DependencyKind, Package};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;

pub(super) struct DependencyRequest<'a> {
    pub(super) judge: &'a OnlineJudge,
    /// The manifest's tables, without the crates that the judge has.
    pub(super) tables: Value,
    /// The judge's crates, from the name that the solution uses to the judge's.
    pub(super) provided: BTreeMap<String, String>,
    /// The names of all packages that have been asked for.
    packages: Vec<String>,
}

/// A dependency that a solution gets if it names it.
struct Candidate {
    /// Its key in a manifest's table of dependencies.
    key: String,
    entry: Value,
    /// The name that code uses.
    name: String,
    /// If false, `name` is made from the key, and only cargo can tell whether that is right.
    is_name_sure: bool,
}

impl Candidate {
    fn new(key: &str, entry: Value, name: Option<String>) -> Self {
        let is_name_sure = name.is_some();
        Self {
            key: key.into(),
            entry,
            name: name.as_deref().unwrap_or(key).replace('-', "_"),
            is_name_sure,
        }
    }
}

impl<'a> DependencyRequest<'a> {
    pub(super) fn new(judge: &'a OnlineJudge) -> Self {
        let provided = judge.crate_names().map(|name| (name.clone(), name)).collect();
        Self { judge, tables: json!({}), provided, packages: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tables == json!({})
    }

    /// Adds all that cargo gives `file` as a target of `package`, named or not: a dependency may
    /// turn on another's features.
    pub(super) fn add_package(&mut self, package: &Package, file: &Path) {
        let is_file = |path: &Path| path.canonicalize().is_ok_and(|it| it == file);
        let target = package.targets.iter().find(|it| is_file(it.src_path.as_ref()));
        let has_development =
            target.is_some_and(|it| it.is_example() || it.is_test() || it.is_bench());
        // Cargo refuses a feature whose dependency is missing, so those stay, if only for a build.
        let entries = package.features.values().flatten();
        let in_features: Vec<_> = entries.flat_map(|it| it.split([':', '?', '/'])).collect();
        for dependency in &package.dependencies {
            let table = match dependency.kind {
                DependencyKind::Normal => "dependencies",
                DependencyKind::Development if has_development => "dev-dependencies",
                _ => "build-dependencies",
            };
            let key = dependency.rename.as_ref().unwrap_or(&dependency.name);
            let entry = manifest_entry(dependency);
            let is_needed = table != "build-dependencies" && !self.take_from_judge(key, &entry);
            if !is_needed && !in_features.contains(&key.as_str()) {
                continue;
            }
            let tables = match &dependency.target {
                Some(platform) => &mut self.tables["target"][platform.to_string()],
                None => &mut self.tables,
            };
            tables[table][key] = entry;
            self.packages.push(dependency.name.clone());
        }
        if !package.features.is_empty() {
            self.tables["features"] = json!(package.features);
        }
        if library(package).is_some_and(|it| !is_file(it.src_path.as_ref())) {
            self.add(&package.name, json!({ "path": folder_of(package) }));
        }
    }

    /// Adds the crates that the solution's `files` name and that it lacks: the libraries and shared
    /// dependencies of the `projects`, and the `inlinable` crates. Returns whether it added any.
    pub(super) fn add_named(
        &mut self,
        files: &[CrateNames],
        is_dependency: impl Fn(&str) -> bool,
        projects: &[&Project],
        inlinable: &BTreeMap<String, JudgeCrate>,
    ) -> bool {
        let candidates = self.candidates(projects, inlinable);
        let is_known = |name: &str| {
            is_dependency(name)
                || self.provided.contains_key(name)
                || candidates.iter().any(|it| it.name == name)
        };
        let mut outside = files.iter().flat_map(CrateNames::outside_paths);
        let has_unknown_name = outside.any(|path| !is_known(path.first()));
        let (tables, provided) = (self.tables.clone(), self.provided.len());
        let mut taken = Vec::new();
        for Candidate { key, entry, name, is_name_sure } in candidates {
            let may_be_named =
                files.iter().any(|file| file.may_name(&name)) || has_unknown_name && !is_name_sure;
            if may_be_named && !is_dependency(&name) && !taken.contains(&name) {
                self.add(&key, entry);
                taken.push(name);
            }
        }
        self.tables != tables || self.provided.len() != provided
    }

    /// If two of them have the same name, the earlier one counts.
    fn candidates(
        &self,
        projects: &[&Project],
        inlinable: &BTreeMap<String, JudgeCrate>,
    ) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for project in projects {
            for (key, entry) in project.shared_dependencies() {
                let member = entry["path"].as_str().and_then(|it| project.member_in(it.as_ref()));
                let name = match member.and_then(library) {
                    _ if entry["package"].is_string() => Some(key.clone()),
                    Some(library) => Some(library.name.clone()),
                    None => self
                        .judge
                        .crates
                        .get(&key)
                        .or(inlinable.get(&key))
                        .map(|it| it.crate_name(&key)),
                };
                candidates.push(Candidate::new(&key, entry, name));
            }
            for (member, library) in
                project.members.iter().filter_map(|it| Some((it, library(it)?)))
            {
                let entry = json!({ "path": folder_of(member) });
                candidates.push(Candidate::new(&member.name, entry, Some(library.name.clone())));
            }
        }
        for (key, it) in inlinable {
            candidates.push(Candidate::new(key, it.entry(), Some(it.crate_name(key))));
        }
        candidates
    }

    fn add(&mut self, key: &str, entry: Value) {
        let package = entry["package"].as_str().unwrap_or(key).to_owned();
        if !self.take_from_judge(key, &entry) && !self.packages.contains(&package) {
            self.tables["dependencies"][key] = entry;
            self.packages.push(package);
        }
    }

    /// Notes the dependency as provided if the judge has it, and returns whether it does. A path
    /// dependency never is, because it may differ from the judge's copy.
    fn take_from_judge(&mut self, key: &str, entry: &Value) -> bool {
        let package = entry["package"].as_str();
        let real = self.judge.crate_name(package.unwrap_or(key));
        let Some(real) = real.filter(|_| entry["path"].is_null()) else { return false };
        self.provided.insert(package.map_or(real.clone(), |_| key.replace('-', "_")), real);
        true
    }
}

/// A dependency as a manifest's entry.
fn manifest_entry(dependency: &cargo_metadata::Dependency) -> Value {
    let mut entry = json!({
        "features": dependency.features,
        "default-features": dependency.uses_default_features,
        "optional": dependency.optional,
    });
    if dependency.rename.is_some() {
        entry["package"] = dependency.name.as_str().into();
    }
    let source = dependency.source.as_ref().map(ToString::to_string).unwrap_or_default();
    if let Some(path) = &dependency.path {
        entry["path"] = path.as_str().into();
    } else if let Some(url) = source.strip_prefix("git+") {
        let (url, reference) = url.split_once('?').unwrap_or((url, ""));
        entry["git"] = url.into();
        if let Some((kind, name)) = reference.split_once('=') {
            entry[kind] = name.into();
        }
    } else {
        entry["version"] = dependency.req.to_string().into();
        if let Some(index) = &dependency.registry {
            entry["registry-index"] = index.as_str().into();
        }
    }
    entry
}
