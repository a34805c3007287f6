//! Builds a judge's crates, at its versions and with the compiler in use.
//!
//! They all belong to one package, as on the judge, so cargo gives each the same features whichever
//! are asked for, and builds none twice.

use super::as_judge::JudgeBuild;
use super::command::Cargo;
use super::stand_in::StandIn;
use anyhow::{Context, Result};
use cargo_metadata::camino::Utf8PathBuf;
use cargo_metadata::{Artifact, Message};
use serde_json::{Map, json};
use std::collections::BTreeSet;
use std::env::consts::DLL_EXTENSION;

/// Has cargo prefer the versions of crates that the package's `rust-version` compiles.
const FOR_OLD_COMPILERS: &str = "CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS";

/// These follow the profile's options on rustc's command line, so they overrule the user's profile.
const RELEASE: [&str; 5] = [
    "-Copt-level=3",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=off",
    "-Cpanic=unwind",
    "-Cembed-bitcode=yes",
];

impl JudgeBuild<'_> {
    /// The options that give rustc the judge's crates of these `names`.
    pub(super) fn crate_options(&self, names: &BTreeSet<String>) -> Result<Vec<String>> {
        if names.is_empty() {
            return Ok(Vec::new());
        }
        self.build_crates(names).with_context(|| {
            let (judge, version) = (self.judge, &self.compiler.version);
            let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
            format!("cannot build {names} with rustc {version}; {} has {}", judge.name, judge.rustc)
        })
    }

    fn build_crates(&self, names: &BTreeSet<String>) -> Result<Vec<String>> {
        let Self { project, judge, compiler } = self;
        let entries = judge.crates.iter().map(|(name, it)| (name.clone(), it.entry()));
        let tables = json!({
            "dependencies": Map::from_iter(entries),
            // Each compiler gets a package of its own.
            "package": { "rust-version": format!("1.{}", compiler.minor()), "description": compiler.identity },
        });
        let package = StandIn::new(project, tables, &judge.name)?;
        let apart = |cargo: Cargo| package.apart(cargo.with(FOR_OLD_COMPILERS, "fallback"));
        if package.locked_dependencies().is_none() {
            // Versions are chosen once, and by a recent cargo: an old one takes the newest of each.
            if judge.crates.values().any(|it| it.version.is_none()) {
                package.start_from(project)?;
            }
            package.run(&apart(project.cargo.clone()), &["update", "--workspace"])?;
        }
        let locked = package.locked_dependencies().context("cargo resolved no dependencies")?;
        let wanted = locked.iter().filter_map(|entry| {
            let id: Vec<_> = entry.split(' ').take(2).collect();
            Some((judge.crate_name(id[0]).filter(|name| names.contains(name))?, id))
        });
        let wanted: Vec<_> = wanted.collect();

        let own = Cargo::of(compiler, &project.root.folder);
        let cargo = apart(own.unwrap_or(project.cargo.clone().with("RUSTC", &compiler.path)))
            .with("CARGO_PROFILE_RELEASE_LTO", "false")
            .with("CARGO_ENCODED_RUSTFLAGS", RELEASE.join("\x1f"))
            .with_options(["--release", "--target", compiler.host()])
            .with_options(wanted.iter().map(|(_, id)| format!("--package={}", id.join("@"))));
        let messages =
            package.run(&cargo, &["build", "--message-format=json-render-diagnostics"])?;

        // The layout of cargo's folders differs between releases, so its messages say where to look.
        let for_target = package.folder.join(compiler.host());
        let (mut externs, mut folders) = (Vec::new(), BTreeSet::new());
        for message in Message::parse_stream(&messages[..]) {
            let Message::CompilerArtifact(artifact) = message? else { continue };
            let is_library = |it: &&Utf8PathBuf| {
                ["rlib", "rmeta", DLL_EXTENSION].map(Some).contains(&it.extension())
            };
            for file in artifact.filenames.iter().filter(is_library) {
                folders.extend(file.parent().map(|folder| format!("-Ldependency={folder}")));
                // A crate that a procedural macro uses is also built for that, as a tool.
                let is_for_target =
                    artifact.target.is_proc_macro() || file.starts_with(&for_target);
                let names = wanted.iter().filter(|(_, id)| is_for_target && is_of(&artifact, id));
                externs.extend(names.map(|(name, _)| format!("--extern={name}={file}")));
            }
        }
        Ok(externs.into_iter().chain(folders).collect())
    }
}

/// Whether it belongs to the package with this name and perhaps version. An id is `URL#NAME@VERSION`,
/// `URL/NAME#VERSION`, or before cargo 1.77 `NAME VERSION (URL)`.
fn is_of(artifact: &Artifact, name_and_version: &[&str]) -> bool {
    let id = &artifact.package_id.repr;
    let words: Vec<_> = match id.contains(' ') {
        true => id.split(' ').take(2).collect(),
        false => id.rsplit(['#', '@', '/']).take(2).collect(),
    };
    name_and_version.iter().all(|word| words.contains(word))
}
