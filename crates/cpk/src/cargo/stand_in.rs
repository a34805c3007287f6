//! Empty packages of cpk's own. Their manifests make cargo resolve or build the crates that cpk
//! needs, so that no manifest of the user's has to change.

use super::command::Cargo;
use super::manifest::MANIFEST;
use super::project::Project;
use anyhow::{Context, Result, anyhow};
use serde_json::{Map, Value, json};
use std::fs::{self, File};
use std::path::PathBuf;

const NAME: &str = "cpk-scratch";
const LOCK: &str = "Cargo.lock";
/// A copy of the project's lock file, as it was when the package last started from it.
const PROJECT_LOCK: &str = "project.lock";

/// No other thread or process gets the package while this exists.
pub(super) struct StandIn {
    pub(super) folder: PathBuf,
    /// What messages call it: the solution or the judge whose dependencies it has.
    stands_for: String,
    _in_use: File,
}

impl StandIn {
    /// The package with these tables in its manifest. It stays in the cache with its lock file, so
    /// cargo needs the network once.
    pub(super) fn new(project: &Project, mut tables: Value, stands_for: &str) -> Result<Self> {
        tables["package"]["name"] = NAME.into();
        tables["package"]["version"] = "0.0.0".into();
        tables["package"]["edition"] = "2021".into();
        (tables["lib"], tables["workspace"]) = (json!({ "path": "lib.rs" }), json!({}));
        let manifest = toml_edit::ser::to_string(&tables)?;
        let folder = project.cached(&manifest);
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
        Ok(Self { folder, stands_for: stands_for.into(), _in_use: in_use })
    }

    /// The same, with the project's patches and locked versions.
    pub(super) fn inside(project: &Project, mut tables: Value, stands_for: &str) -> Result<Self> {
        for (registry, patches) in project.root.tables["patch"].as_object().into_iter().flatten() {
            tables["patch"][registry] = project.root.dependencies(patches, &Map::new()).into();
        }
        let package = Self::new(project, tables, stands_for)?;
        package.start_from(project)?;
        Ok(package)
    }

    /// Makes it prefer the versions that `project` has locked.
    pub(super) fn start_from(&self, project: &Project) -> Result<()> {
        let copy = self.folder.join(PROJECT_LOCK);
        let Ok(lock) = fs::read(project.root.folder.join(LOCK)) else { return Ok(()) };
        if fs::read(&copy).is_ok_and(|known| known == lock) {
            return Ok(());
        }
        let written = [self.folder.join(LOCK), copy].iter().try_for_each(|it| fs::write(it, &lock));
        written.with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    /// Its dependencies as its lock file has them: `NAME`, or `NAME VERSION` if that is not clear.
    /// `None` until it is resolved.
    pub(super) fn locked_dependencies(&self) -> Option<Vec<String>> {
        let lock = fs::read_to_string(self.folder.join(LOCK)).ok()?;
        let lock: Value = toml_edit::de::from_str(&lock).ok()?;
        let own = lock["package"].as_array()?.iter().find(|it| it["name"] == NAME)?;
        serde_json::from_value(own["dependencies"].clone()).ok()
    }

    /// `cargo`, set to work in this package's folder, and without the user's options for rustc.
    pub(super) fn apart(&self, cargo: Cargo) -> Cargo {
        // Cargo caches rustc's answers in the target folder, but only if that exists.
        let cargo = cargo.with("CARGO_TARGET_DIR", &self.folder).without_wrappers();
        cargo.with("CARGO_BUILD_BUILD_DIR", &self.folder).with("CARGO_ENCODED_RUSTFLAGS", "")
    }

    /// [`Cargo::run`] on this package.
    pub(super) fn run(&self, cargo: &Cargo, words: &[&str]) -> Result<Vec<u8>> {
        let cargo = cargo.clone().with("CARGO_RESOLVER_LOCKFILE_PATH", self.folder.join(LOCK));
        let manifest = ["--manifest-path".into(), self.folder.join(MANIFEST)];
        cargo.with_options(manifest).run(words).map_err(|error| {
            let id = format!("{NAME} v0.0.0 ({})", self.folder.display());
            anyhow!(format!("{error:#}").replace(&id, NAME).replace(NAME, &self.stands_for))
        })
    }
}
