//! Reading a `Cargo.toml` without cargo. `cargo metadata` would double the cost of an idle build,
//! and it says nothing at all once any manifest of a workspace is broken.

use crate::files;
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use std::path::{Path, PathBuf};

pub(crate) const MANIFEST: &str = "Cargo.toml";

/// The nearest folder at or above `path` that has a manifest.
pub(crate) fn manifest_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(MANIFEST).is_file())
}

#[derive(Clone, Debug)]
pub(crate) struct Manifest {
    pub(crate) folder: PathBuf,
    pub(crate) tables: Value,
}

impl Manifest {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST);
        let tables = toml_edit::de::from_str(&files::read(&path)?);
        let tables = tables.with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { folder: folder.into(), tables })
    }

    /// Stands for one that is absent or cannot be read.
    pub(super) fn empty(folder: &Path) -> Self {
        Self { folder: folder.into(), tables: Value::Null }
    }

    pub(crate) fn is_workspace(&self) -> bool {
        self.tables["workspace"].is_object()
    }

    pub(crate) fn package_name(&self) -> Option<&str> {
        self.tables["package"]["name"].as_str()
    }

    /// A key of `[package]`, which may be inherited from the workspace's `root`.
    pub(super) fn package_key<'a>(&'a self, key: &str, root: &'a Self) -> Option<&'a str> {
        let own = &self.tables["package"][key];
        if own.is_object() { root.shared_key(key) } else { own.as_str() }
    }

    /// A key of `[workspace.package]`.
    pub(crate) fn shared_key(&self, key: &str) -> Option<&str> {
        self.tables["workspace"]["package"][key].as_str()
    }

    /// The name that code uses for the package's library, and its root file.
    pub(crate) fn library(&self) -> Option<(String, PathBuf)> {
        let name = self.tables["lib"]["name"].as_str().or(self.package_name())?;
        let file = self.folder.join(self.tables["lib"]["path"].as_str().unwrap_or("src/lib.rs"));
        file.is_file().then(|| (name.replace('-', "_"), file))
    }

    /// The name and the root file of each binary. Cargo's rule: the `[[bin]]` entries, then each
    /// source file that none of them claims.
    pub(crate) fn binaries(&self) -> Result<Vec<(String, PathBuf)>> {
        let source = self.folder.join("src");
        let mut found = vec![(self.package_name().unwrap_or("").into(), source.join("main.rs"))];
        for path in files::entries(&source.join("bin"))? {
            let is_source = path.extension().is_some_and(|extension| extension == "rs");
            found.push((files::stem(&path), if is_source { path } else { path.join("main.rs") }));
        }
        found.retain(|(_, source): &(String, _)| source.is_file());

        let declared = self.targets("bin").filter_map(|(name, path)| {
            let implied = || Some(found.iter().find(|(other, _)| other == name)?.1.clone());
            Some((name.to_owned(), path.or_else(implied)?))
        });
        let mut binaries: Vec<_> = declared.collect();
        if self.tables["package"]["autobins"] != false {
            found.retain(|(name, source)| binaries.iter().all(|b| b.0 != *name && b.1 != *source));
            binaries.extend(found);
        }
        Ok(binaries)
    }

    /// Whether `file` is an example, a test or a benchmark, and so has the dev-dependencies.
    pub(super) fn is_for_development(&self, file: &Path) -> bool {
        let is_it = |path: PathBuf| files::is_same(&path, file);
        let declared = ["example", "test", "bench"].into_iter().flat_map(|kind| self.targets(kind));
        let folders = ["examples", "tests", "benches"].map(|name| self.folder.join(name));
        declared.filter_map(|(_, path)| path).any(is_it)
            || folders.iter().any(|it| file.ancestors().any(|above| files::is_same(it, above)))
    }

    fn targets(&self, kind: &str) -> impl Iterator<Item = (&str, Option<PathBuf>)> {
        let targets = self.tables[kind].as_array().into_iter().flatten();
        targets.filter_map(|it| {
            Some((it["name"].as_str()?, it["path"].as_str().map(|path| self.folder.join(path))))
        })
    }

    /// Each table of dependencies, after its platform and its name.
    pub(super) fn dependency_tables(
        &self,
    ) -> impl Iterator<Item = (Option<&String>, &str, &Value)> {
        let platforms = self.tables["target"].as_object().into_iter().flatten();
        let all =
            platforms.map(|(name, tables)| (Some(name), tables)).chain([(None, &self.tables)]);
        let kinds = ["dependencies", "dev-dependencies", "build-dependencies"];
        all.flat_map(move |(platform, tables)| kinds.map(|kind| (platform, kind, &tables[kind])))
    }

    /// The entries of `[workspace.dependencies]`, as [`Self::dependencies`] gives them.
    pub(super) fn shared_dependencies(&self) -> Map<String, Value> {
        self.dependencies(&self.tables["workspace"]["dependencies"], &Map::new())
    }

    /// The entries of one of its tables, each as a table that means the same in any folder.
    /// `shared` holds those that it may inherit.
    pub(super) fn dependencies(
        &self,
        table: &Value,
        shared: &Map<String, Value>,
    ) -> Map<String, Value> {
        let mut entries = table.as_object().cloned().unwrap_or_default();
        for (key, entry) in &mut entries {
            if !entry.is_object() {
                *entry = json!({ "version": entry });
            } else if let Some(path) = entry["path"].as_str() {
                entry["path"] = self.folder.join(path).to_string_lossy().into();
            } else if let Some(base) = shared.get(key).filter(|_| entry["workspace"] == true) {
                let own = std::mem::replace(entry, base.clone());
                let features = [base, &own].map(|it| it["features"].as_array().cloned());
                entry["features"] = features.into_iter().flatten().flatten().collect();
                for flag in
                    ["optional", "default-features"].into_iter().filter(|it| own[it] == true)
                {
                    entry[flag] = true.into();
                }
            }
        }
        entries
    }
}
