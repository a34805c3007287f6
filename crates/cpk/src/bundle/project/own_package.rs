//! Empty packages of cpk's own. Their manifests make cargo resolve or build the crates that cpk
//! needs, so that no manifest of the user's has to change.

use super::{Project, digest, folder_of};
use crate::workspace::MANIFEST;
use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;

const LOCK: &str = "Cargo.lock";
/// A copy of the project's lock file, as it was when the package last started from it.
const PROJECT_LOCK: &str = "project.lock";
/// What `cargo metadata` last said, with its [`fingerprint`].
const GRAPH: &str = "metadata.json";

/// No other thread or process gets the package while this exists.
pub(crate) struct OwnPackage {
    pub(crate) folder: PathBuf,
    _in_use: File,
}

impl OwnPackage {
    /// The package with these tables in its manifest. A package that will be built has one copy
    /// per `compiler`. It stays in the cache with its lock file, so cargo needs the network once.
    pub(crate) fn new(
        project: &Project,
        mut tables: Value,
        compiler: Option<&str>,
    ) -> Result<Self> {
        tables["package"]["name"] = "cpk-scratch".into();
        tables["package"]["version"] = "0.0.0".into();
        tables["package"]["edition"] = "2021".into();
        (tables["lib"], tables["workspace"]) = (json!({ "path": "lib.rs" }), json!({}));
        let manifest = toml_edit::ser::to_string(&tables)?;
        let folder = project.cached((&manifest, compiler));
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
        Ok(Self { folder, _in_use: in_use })
    }

    /// Makes it prefer the versions that `project` has locked.
    pub(crate) fn start_from(&self, project: &Project) -> Result<()> {
        let copy = self.folder.join(PROJECT_LOCK);
        let Ok(lock) = fs::read(project.root.join(LOCK)) else { return Ok(()) };
        if fs::read(&copy).is_ok_and(|known| known == lock) {
            return Ok(());
        }
        // The graph is emptied, because it was resolved from the old lock file.
        let texts =
            [(self.folder.join(GRAPH), &[][..]), (self.folder.join(LOCK), &lock), (copy, &lock)];
        let written = texts.into_iter().try_for_each(|(path, content)| fs::write(path, content));
        written.with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    /// Its resolved graph: the last one if that still holds, or else a new one from `ask`,
    /// which runs `cargo metadata` with the given options.
    pub(crate) fn metadata(
        &self,
        ask: impl FnOnce(&[&str]) -> Result<Vec<u8>>,
    ) -> Result<Metadata> {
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

    pub(crate) fn is_locked(&self) -> bool {
        self.folder.join(LOCK).is_file()
    }

    pub(crate) fn manifest_option(&self) -> std::ffi::OsString {
        ["--manifest-path=".as_ref(), self.folder.join(MANIFEST).as_os_str()].into_iter().collect()
    }
}

/// A digest that changes with any local manifest that the graph was made from, those of workspaces
/// included. A registry's manifests never change, but cargo may delete them, which counts too.
fn fingerprint(metadata: &Metadata) -> String {
    let (on_disk, fetched): (Vec<_>, Vec<_>) =
        metadata.packages.iter().partition(|it| it.source.is_none());
    let folders: BTreeSet<_> =
        on_disk.into_iter().flat_map(|it| folder_of(it).ancestors()).collect();
    let manifests: Vec<_> = folders.iter().map(|it| fs::read(it.join(MANIFEST)).ok()).collect();
    digest((manifests, fetched.iter().all(|it| it.manifest_path.is_file())))
}
