//! What cargo knows of the workspace, and throwaway packages that make it fetch or build others.

use crate::workspace::{Workspace, read_source};
use anyhow::{Context, Result, bail};
use cargo_metadata::{Dependency, Metadata, Package};
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

/// What judges run on. Other platforms' dependencies need not be downloaded.
const PLATFORM: &str = "--filter-platform=x86_64-unknown-linux-gnu";

pub struct Cargo {
    pub root: PathBuf,
    pub target_dir: PathBuf,
    pub members: Vec<Package>,
    manifest: Value,
    /// By the dependencies that were asked for.
    resolved: Mutex<HashMap<String, Arc<Metadata>>>,
}

impl Cargo {
    /// Reads only the workspace's own manifests, which is much quicker than resolving it.
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let root = workspace.root();
        let output = run(command(root, None).args(["metadata", "--format-version=1", "--no-deps"]));
        let metadata: Metadata = serde_json::from_slice(&output?)?;
        Ok(Self {
            root: root.into(),
            target_dir: metadata.target_directory.into(),
            members: metadata.packages,
            manifest: toml_edit::de::from_str(&read_source(&root.join("Cargo.toml"))?)?,
            resolved: Mutex::default(),
        })
    }

    pub fn member_in(&self, folder: &Path) -> Option<&Package> {
        self.members.iter().find(|member| folder_of(member) == folder)
    }

    /// The entries of `[workspace.dependencies]`.
    pub fn shared_dependencies(&self) -> Result<Vec<Dependency>> {
        let table = self.manifest["workspace"]["dependencies"].as_object();
        table.into_iter().flatten().map(|(key, entry)| self.dependency(key, entry)).collect()
    }

    /// Reads an entry of a manifest in the workspace's root.
    pub fn dependency(&self, key: &str, entry: &Value) -> Result<Dependency> {
        let reference = ["branch", "tag", "rev"]
            .iter()
            .find_map(|&kind| entry[kind].as_str().map(|name| format!("?{kind}={name}")));
        let dependency = json!({
            "name": entry["package"].as_str().unwrap_or(key),
            "rename": entry["package"].as_str().map(|_| key),
            "req": entry.as_str().or(entry["version"].as_str()).unwrap_or("*"),
            "path": entry["path"].as_str().map(|path| self.root.join(path)),
            "source": entry["git"].as_str().map(|url| format!("git+{url}{}", reference.unwrap_or_default())),
            "features": entry.get("features").unwrap_or(&json!([])),
            "uses_default_features": entry["default-features"].as_bool().unwrap_or(true),
            "optional": false,
            "kind": null,
        });
        serde_json::from_value(dependency).with_context(|| format!("in the dependency {key}"))
    }

    /// Resolves these dependencies alone, at the versions in the workspace's lock file.
    pub fn resolve(&self, dependencies: &[Dependency]) -> Result<Arc<Metadata>> {
        let entries = dependencies.iter().enumerate();
        let entries = entries.map(|(number, it)| (format!("dependency-{number}"), entry(it)));
        let entries = Value::Object(entries.collect());
        let mut resolved = self.resolved.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(metadata) = resolved.get(&entries.to_string()) {
            return Ok(metadata.clone());
        }
        let folder = tempfile::tempdir_in(crate::judge::scratch_dir()?)?;
        self.write_package(folder.path(), &entries, None)?;
        let arguments = ["metadata", "--format-version=1", PLATFORM];
        // In the workspace's target folder, cargo has rustc's answers about the platform cached.
        let output = self.run_on(folder.path(), None, |cargo| {
            cargo.args(arguments).env("CARGO_TARGET_DIR", &self.target_dir)
        })?;
        let metadata = Arc::new(serde_json::from_slice::<Metadata>(&output)?);
        resolved.insert(entries.to_string(), metadata.clone());
        Ok(metadata)
    }

    /// Makes `folder` an empty package with these dependencies, and the workspace's locked
    /// versions and patches.
    pub fn write_package(
        &self,
        folder: &Path,
        dependencies: &Value,
        rustc: Option<&str>,
    ) -> Result<()> {
        let mut manifest = json!({
            "package": { "name": "cpk-scratch", "version": "0.0.0", "edition": "2021" },
            "lib": { "path": "lib.rs" },
            "workspace": {},
            "dependencies": dependencies,
        });
        if let Some(version) = rustc {
            manifest["package"]["rust-version"] = version.into();
        } else if let Some(patches) = self.manifest.get("patch") {
            manifest["patch"] = patches.clone();
            let registries =
                manifest["patch"].as_object_mut().into_iter().flat_map(Map::values_mut);
            for patch in registries.filter_map(Value::as_object_mut).flat_map(Map::values_mut) {
                if let Some(path) = patch["path"].as_str() {
                    patch["path"] = json!(self.root.join(path));
                }
            }
        }
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        fs::write(folder.join("Cargo.toml"), toml_edit::ser::to_string(&manifest)?)?;
        fs::write(folder.join("lib.rs"), "")?;
        if let Ok(lock) = fs::read(self.root.join("Cargo.lock")) {
            fs::write(folder.join("Cargo.lock"), lock)?;
        }
        Ok(())
    }

    /// Runs cargo on the package in `folder`, with the network only if it cannot do without.
    pub fn run_on(
        &self,
        folder: &Path,
        program: Option<&Path>,
        set_up: impl Fn(&mut Command) -> &mut Command,
    ) -> Result<Vec<u8>> {
        let attempt = |offline: bool| {
            let mut cargo = command(&self.root, program);
            set_up(&mut cargo).arg("--manifest-path").arg(folder.join("Cargo.toml"));
            run(cargo.args(offline.then_some("--offline")))
        };
        attempt(true).or_else(|_| attempt(false))
    }
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap_or(&package.manifest_path).as_std_path()
}

/// A dependency as a manifest's entry.
fn entry(dependency: &Dependency) -> Value {
    let mut entry = json!({
        "package": dependency.name,
        "features": dependency.features,
        "default-features": dependency.uses_default_features,
    });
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

fn command(root: &Path, program: Option<&Path>) -> Command {
    let own = || std::env::var_os("CARGO").unwrap_or("cargo".into());
    let mut cargo = Command::new(program.map_or_else(own, OsString::from));
    cargo.current_dir(root).stdin(Stdio::null());
    cargo
}

fn run(cargo: &mut Command) -> Result<Vec<u8>> {
    let output = cargo.output().context("cannot start cargo; is Rust installed?")?;
    if !output.status.success() {
        bail!("cargo failed\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    }
    Ok(output.stdout)
}
