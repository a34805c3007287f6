//! Fetching and building crates before any problem needs them.

use super::Bundler;
use super::project::library;
use crate::workspace::{JudgeCrate, Profile, cargo};
use anyhow::Result;
use serde_json::{Map, json};

impl Bundler {
    /// Whether `package` is one of the workspace's own libraries.
    pub(crate) fn has_library(&self, package: &str) -> bool {
        self.project.members.iter().any(|it| it.name.as_str() == package && library(it).is_some())
    }

    /// Builds into the workspace's target folder what a problem with these dependencies needs.
    /// Each is a package's name with the judge's version, or with none for the workspace's entry.
    pub(crate) fn prebuild(&self, dependencies: &[(&str, Option<&JudgeCrate>)]) -> Result<()> {
        let shared = self.project.shared_dependencies();
        let entries = dependencies.iter().map(|&(package, pinned)| {
            (package.into(), pinned.map_or_else(|| shared[package].clone(), JudgeCrate::entry))
        });
        let package = self.project.stand_in(json!({ "dependencies": Map::from_iter(entries) }))?;
        for profile in [Profile::Release, Profile::Checked] {
            let mut cargo = self.project.cargo_with_its_folders()?;
            cargo.args(["build", "--quiet"]).arg(package.manifest_option());
            cargo::run(cargo.args(profile.options(&[])))?;
        }
        Ok(())
    }
}
