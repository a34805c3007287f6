//! What cargo knows of the user's workspace.

mod own_package;

pub(super) use own_package::OwnPackage;

use crate::files;
use crate::workspace::{MANIFEST, cargo};
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package, Target, TargetKind};
use serde_json::{Map, Value, json};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A workspace, a package that stands alone, or a folder with neither.
pub(super) struct Project {
    pub(super) root: PathBuf,
    pub(super) members: Vec<Package>,
    /// Where cpk keeps what it can make again.
    cache: PathBuf,
    /// The variables that name cargo's folders for builds, with their values in this project.
    folders: Vec<(&'static str, PathBuf)>,
    /// The manifest in `root`.
    manifest: Value,
}

impl Project {
    /// The project that the manifest in `folder` belongs to. Nothing is resolved or downloaded.
    pub(super) fn at(folder: &Path) -> Result<Self> {
        let mut cargo = cargo::command(folder)?;
        let output = cargo::run(cargo.args(["metadata", "--format-version=1", "--no-deps"]))?;
        let metadata: Metadata = serde_json::from_slice(&output)?;
        let root = PathBuf::from(metadata.workspace_root);
        let target = [("CARGO_TARGET_DIR", metadata.target_directory.clone().into())];
        let build = metadata.build_directory.map(|it| ("CARGO_BUILD_BUILD_DIR", it.into()));
        Ok(Self {
            folders: target.into_iter().chain(build).collect(),
            manifest: toml_edit::de::from_str(&files::read(&root.join(MANIFEST))?)?,
            members: metadata.packages,
            cache: metadata.target_directory.join("cpk-judges").into(),
            root,
        })
    }

    /// The current folder, taken as a project without any package.
    pub(super) fn none() -> Result<Self> {
        let home = || Some(std::env::home_dir()?.join(".cache"));
        let cache = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(home);
        let cache = cache.context("there is no workspace and no home folder to build in")?;
        let root = std::env::current_dir().context("cannot read the current folder")?;
        let (members, folders) = (Vec::new(), Vec::new());
        Ok(Self { root, members, cache: cache.join("cpk"), folders, manifest: json!({}) })
    }

    pub(super) fn member_in(&self, folder: &Path) -> Option<&Package> {
        let folder = folder.canonicalize().ok()?;
        self.members.iter().find(|it| folder_of(it).canonicalize().is_ok_and(|it| it == folder))
    }

    /// The entries of `[workspace.dependencies]`, as tables that mean the same in any folder.
    pub(super) fn shared_dependencies(&self) -> Map<String, Value> {
        self.relocated(&self.manifest["workspace"]["dependencies"])
    }

    /// The edition under `[workspace.package]`.
    pub(super) fn shared_edition(&self) -> Option<u16> {
        self.manifest["workspace"]["package"]["edition"].as_str()?.parse().ok()
    }

    /// The same dependencies, each as a table, and with absolute paths.
    fn relocated(&self, dependencies: &Value) -> Map<String, Value> {
        let mut entries = dependencies.as_object().cloned().unwrap_or_default();
        for entry in entries.values_mut() {
            if entry.is_string() {
                *entry = json!({ "version": entry });
            } else if let Some(path) = entry["path"].as_str() {
                entry["path"] = json!(self.root.join(path));
            }
        }
        entries
    }

    /// Resolves a package with these tables alone, with the project's locked versions and patches.
    pub(super) fn resolve(&self, tables: Value) -> Result<Metadata> {
        let package = self.locked_and_patched(tables)?;
        package.metadata(|options| {
            cargo::offline_first(&self.root, |mut cargo| {
                // Cargo caches rustc's answers in the target folder.
                cargo.env("CARGO_TARGET_DIR", &package.folder);
                cargo::run(cargo.arg("metadata").arg(package.manifest_option()).args(options))
            })
        })
    }

    /// A package whose dependencies cargo chooses and compiles as it does a member's.
    pub(super) fn stand_in(&self, mut tables: Value) -> Result<OwnPackage> {
        let oldest = self.members.iter().filter_map(|it| it.rust_version.as_ref()).min();
        let profiles = &self.manifest["profile"];
        if profiles.is_object() {
            tables["profile"] = profiles.clone();
        }
        if let Some(resolver) = self.manifest["workspace"]["resolver"].as_str() {
            tables["package"]["resolver"] = resolver.into();
        }
        if let Some(oldest) = oldest {
            tables["package"]["rust-version"] = oldest.to_string().into();
        }
        self.locked_and_patched(tables)
    }

    /// Cargo, set to build any package where it builds the members.
    pub(super) fn cargo_with_its_folders(&self) -> Result<Command> {
        let mut cargo = cargo::command(&self.root)?;
        cargo.envs(self.folders.iter().cloned());
        Ok(cargo)
    }

    fn locked_and_patched(&self, mut tables: Value) -> Result<OwnPackage> {
        for (registry, patches) in self.manifest["patch"].as_object().into_iter().flatten() {
            tables["patch"][registry] = self.relocated(patches).into();
        }
        let package = OwnPackage::new(self, tables, None)?;
        package.start_from(self)?;
        Ok(package)
    }

    /// A path in the cache that belongs to `key`.
    pub(super) fn cached(&self, key: impl Hash) -> PathBuf {
        self.cache.join(digest(key))
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub(super) fn folder_of(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap_or(&package.manifest_path).as_std_path()
}

/// The package's library target, if it has one.
pub(super) fn library(package: &Package) -> Option<&Target> {
    let is_library =
        |kind| matches!(kind, &TargetKind::Lib | TargetKind::RLib | TargetKind::ProcMacro);
    package.targets.iter().find(|target| target.kind.iter().any(is_library))
}
