//! What cargo knows of a workspace, and packages of cpk's own that make it resolve or build crates.

use crate::files;
use crate::workspace::{MANIFEST, cargo};
use anyhow::{Context, Result};
use cargo_metadata::{Dependency, Metadata, Package, Target, TargetKind};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

const LOCK: &str = "Cargo.lock";
/// In a package of cpk's own, what `cargo metadata` last said, after its [`fingerprint`].
const GRAPH: &str = "metadata.json";

/// A workspace, a package that stands alone, or a folder with neither.
pub struct Project {
    pub root: PathBuf,
    pub members: Vec<Package>,
    /// Where cpk keeps what it can make again.
    cache: PathBuf,
    /// The variables that name cargo's folders for builds, with their values in this project.
    folders: Vec<(&'static str, PathBuf)>,
    manifest: Value,
}

impl Project {
    /// The one that the manifest in `folder` belongs to. Nothing is resolved or downloaded.
    pub fn at(folder: &Path) -> Result<Self> {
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

    pub fn none() -> Result<Self> {
        let home = || Some(std::env::home_dir()?.join(".cache"));
        let cache = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(home);
        let cache = cache.context("there is no workspace and no home folder to build in")?;
        let root = std::env::current_dir().context("cannot read the current folder")?;
        let (members, folders) = (Vec::new(), Vec::new());
        Ok(Self { root, members, cache: cache.join("cpk"), folders, manifest: json!({}) })
    }

    pub fn member_in(&self, folder: &Path) -> Option<&Package> {
        let folder = folder.canonicalize().ok()?;
        self.members.iter().find(|it| folder_of(it).canonicalize().is_ok_and(|it| it == folder))
    }

    /// The entries of `[workspace.dependencies]`, as tables that mean the same in any folder.
    pub fn shared_dependencies(&self) -> Map<String, Value> {
        self.relocated(&self.manifest["workspace"]["dependencies"])
    }

    /// The edition under `[workspace.package]`.
    pub fn shared_edition(&self) -> Option<u16> {
        self.manifest["workspace"]["package"]["edition"].as_str()?.parse().ok()
    }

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
    pub fn resolve(&self, tables: Value) -> Result<Metadata> {
        let package = self.locked_and_patched(tables)?;
        package.metadata(|options| {
            cargo::offline_first(&self.root, |mut cargo| {
                // There cargo remembers what it asks rustc.
                cargo.env("CARGO_TARGET_DIR", &package.folder);
                cargo::run(cargo.arg("metadata").arg(package.manifest_option()).args(options))
            })
        })
    }

    /// A package whose dependencies cargo chooses and compiles as it does a member's.
    pub fn stand_in(&self, mut tables: Value) -> Result<OwnPackage> {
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
    pub fn cargo_with_its_folders(&self) -> Result<Command> {
        let mut cargo = cargo::command(&self.root)?;
        cargo.envs(self.folders.iter().cloned());
        Ok(cargo)
    }

    fn locked_and_patched(&self, mut tables: Value) -> Result<OwnPackage> {
        for (registry, patches) in self.manifest["patch"].as_object().into_iter().flatten() {
            tables["patch"][registry] = self.relocated(patches).into();
        }
        let package = self.package(tables, None)?;
        package.start_from(self)?;
        Ok(package)
    }

    /// An empty package with these tables in its manifest; to be built, one for each `compiler`.
    /// It is kept with its lock file, so that cargo needs the network only once.
    pub fn package(&self, mut tables: Value, compiler: Option<&str>) -> Result<OwnPackage> {
        tables["package"]["name"] = "cpk-scratch".into();
        tables["package"]["version"] = "0.0.0".into();
        tables["package"]["edition"] = "2021".into();
        (tables["lib"], tables["workspace"]) = (json!({ "path": "lib.rs" }), json!({}));
        let manifest = toml_edit::ser::to_string(&tables)?;
        let folder = self.cached((&manifest, compiler));
        let make = || {
            fs::create_dir_all(&folder)?;
            let in_use = File::create(folder.join("in-use"))?;
            in_use.lock()?;
            if fs::read_to_string(folder.join(MANIFEST)).ok().as_ref() != Some(&manifest) {
                fs::write(folder.join("lib.rs"), "")?;
                fs::write(folder.join(MANIFEST), &manifest)?;
            }
            std::io::Result::Ok(in_use)
        };
        let in_use = make().with_context(|| format!("cannot write in {}", folder.display()))?;
        Ok(OwnPackage { folder, _in_use: in_use })
    }

    /// A path in the cache that belongs to `key`.
    pub fn cached(&self, key: impl Hash) -> PathBuf {
        self.cache.join(digest(key))
    }
}

/// No other thread or process gets the package while this exists.
pub struct OwnPackage {
    pub folder: PathBuf,
    _in_use: File,
}

impl OwnPackage {
    /// Makes it prefer the versions that `project` has locked.
    pub fn start_from(&self, project: &Project) -> Result<()> {
        let copy = self.folder.join("project.lock");
        let Ok(lock) = fs::read(project.root.join(LOCK)) else { return Ok(()) };
        if fs::read(&copy).is_ok_and(|known| known == lock) {
            return Ok(());
        }
        let texts =
            [(self.folder.join(GRAPH), &[][..]), (self.folder.join(LOCK), &lock), (copy, &lock)];
        let written = texts.into_iter().try_for_each(|(path, content)| fs::write(path, content));
        written.with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    /// Its resolved graph: the last one if that still holds, or else a new one from `ask`,
    /// which runs `cargo metadata` with the given options.
    pub fn metadata(&self, ask: impl FnOnce(&[&str]) -> Result<Vec<u8>>) -> Result<Metadata> {
        let path = self.folder.join(GRAPH);
        let known = fs::read(&path)
            .ok()
            .and_then(|json| serde_json::from_slice::<(String, Metadata)>(&json).ok());
        if let Some((_, metadata)) = known.filter(|(then, metadata)| *then == fingerprint(metadata))
        {
            return Ok(metadata);
        }
        // Most judges run on this. Other platforms' dependencies need not be downloaded.
        let platform = "--filter-platform=x86_64-unknown-linux-gnu";
        let json = ask(&["--format-version=1", platform])?;
        let metadata = serde_json::from_slice(&json)?;
        let json = serde_json::to_vec(&(fingerprint(&metadata), &metadata))?;
        fs::write(&path, json).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(metadata)
    }

    pub fn is_locked(&self) -> bool {
        self.folder.join(LOCK).is_file()
    }

    pub fn manifest_option(&self) -> std::ffi::OsString {
        ["--manifest-path=".as_ref(), self.folder.join(MANIFEST).as_os_str()].into_iter().collect()
    }
}

/// Changes with any manifest on disk that the graph was made from, its workspace's too. A
/// registry's manifests never change, though cargo may clear them away.
fn fingerprint(metadata: &Metadata) -> String {
    let (on_disk, fetched): (Vec<_>, Vec<_>) =
        metadata.packages.iter().partition(|it| it.source.is_none());
    let folders: BTreeSet<_> =
        on_disk.into_iter().flat_map(|it| folder_of(it).ancestors()).collect();
    let manifests: Vec<_> = folders.iter().map(|it| fs::read(it.join(MANIFEST)).ok()).collect();
    digest((manifests, fetched.iter().all(|it| it.manifest_path.is_file())))
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap_or(&package.manifest_path).as_std_path()
}

pub fn library(package: &Package) -> Option<&Target> {
    let is_library =
        |kind| matches!(kind, &TargetKind::Lib | TargetKind::RLib | TargetKind::ProcMacro);
    package.targets.iter().find(|target| target.kind.iter().any(is_library))
}

/// A dependency as a manifest's entry.
pub fn entry(dependency: &Dependency) -> Value {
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
