//! Builds a judge's crates, at its versions and with the compiler in use.
//!
//! They all belong to one package, as on the judge, so cargo gives each the same features whichever
//! are asked for, and builds none twice.

use super::Verifier;
use super::compiler::release;
use crate::bundle::project::OwnPackage;
use crate::workspace::cargo;
use anyhow::{Context, Result};
use cargo_metadata::camino::Utf8PathBuf;
use cargo_metadata::{Message, Package};
use serde_json::{Map, json};
use std::collections::BTreeSet;
use std::env::consts::{DLL_EXTENSION, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

/// From 1.80 on, rustc understands the options that today's cargo passes.
const OLDEST_FOR_USUAL_CARGO: u32 = 80;
/// Has cargo prefer the versions of crates that the package's `rust-version` compiles.
const FOR_OLD_COMPILERS: (&str, &str) = ("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");

/// These follow the profile's options on rustc's command line, so they overrule the user's profile.
const RELEASE: [&str; 5] = [
    "-Copt-level=3",
    "-Cdebug-assertions=off",
    "-Coverflow-checks=off",
    "-Cpanic=unwind",
    "-Cembed-bitcode=yes",
];

/// The options that give rustc the judge's crates of these `names`.
pub(super) fn options(verifier: &Verifier, names: &BTreeSet<String>) -> Result<Vec<String>> {
    if names.is_empty() {
        return Ok(Vec::new());
    }
    build(verifier, names).with_context(|| {
        let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
        format!(
            "cannot build {names} for {} with rustc {}",
            verifier.judge.name, verifier.compiler.version
        )
    })
}

fn build(verifier: &Verifier, names: &BTreeSet<String>) -> Result<Vec<String>> {
    let Verifier { project, judge, compiler } = verifier;
    let entries: Map<_, _> =
        judge.crates.iter().map(|(name, it)| (name.clone(), it.entry())).collect();
    let tables = json!({
        "package": { "rust-version": release(&compiler.version) },
        "dependencies": entries,
    });
    let package = OwnPackage::new(project, tables, Some(&compiler.identity))?;
    let metadata =
        package.metadata(|options| cargo::run(resolver(verifier, &package)?.args(options)))?;

    let root = metadata.root_package().context("cargo resolved no dependencies")?;
    let resolved = metadata.resolve.iter().flat_map(|it| &it.nodes).filter(|it| it.id == root.id);
    let all = resolved.flat_map(|node| &node.deps).map(|it| &metadata[&it.pkg]);
    let name_of =
        |package: &Package| judge.crate_name(&package.name).filter(|it| names.contains(it));
    let wanted: Vec<_> = all.filter_map(|package| Some((name_of(package)?, package))).collect();

    let mut cargo = command(verifier, &package, "build")?;
    cargo.args([
        "--release",
        "--message-format=json-render-diagnostics",
        "--target",
        compiler.host(),
    ]);
    cargo.args(wanted.iter().map(|(_, it)| format!("--package={}@{}", it.name, it.version)));
    let output = cargo::run(&mut cargo)?;

    library_options(&output, &wanted, &package.folder.join("target").join(compiler.host()))
}

/// Reads from cargo's `messages` where the libraries are, since the layout of its folders differs
/// between releases. `wanted` holds the crates to pass by name, and `for_target` is the folder of
/// what was built for the program.
fn library_options(
    messages: &[u8],
    wanted: &[(String, &Package)],
    for_target: &Path,
) -> Result<Vec<String>> {
    let (mut externs, mut folders) = (Vec::new(), BTreeSet::new());
    for message in Message::parse_stream(messages) {
        let Message::CompilerArtifact(artifact) = message? else { continue };
        let is_library = |it: &&Utf8PathBuf| {
            ["rlib", "rmeta", DLL_EXTENSION].map(Some).contains(&it.extension())
        };
        for file in artifact.filenames.iter().filter(is_library) {
            folders.extend(file.parent().map(|folder| format!("-Ldependency={folder}")));
            // A crate that a procedural macro uses is also built for that, as a tool.
            let is_for_target = artifact.target.is_proc_macro() || file.starts_with(for_target);
            let names =
                wanted.iter().filter(|(_, it)| it.id == artifact.package_id && is_for_target);
            externs.extend(names.map(|(name, _)| format!("--extern={name}={file}")));
        }
    }
    Ok(externs.into_iter().chain(folders).collect())
}

/// The command that resolves the package. Its versions are chosen only once.
fn resolver(verifier: &Verifier, package: &OwnPackage) -> Result<Command> {
    if package.is_locked() {
        return command(verifier, package, "metadata");
    }
    if own_cargo(verifier).is_some() {
        // That cargo cannot choose the versions that its rustc compiles.
        let mut cargo = cargo::command(&verifier.project.root)?;
        cargo.arg("generate-lockfile").arg(package.manifest_option()).envs([FOR_OLD_COMPILERS]);
        cargo::run(&mut cargo)?;
    } else if verifier.judge.crates.values().any(|it| it.version.is_none()) {
        package.start_from(verifier.project)?;
    }
    command(verifier, package, "metadata")
}

/// The cargo beside a compiler that is too old for the usual one.
fn own_cargo(Verifier { compiler, .. }: &Verifier) -> Option<PathBuf> {
    let beside = compiler.path.with_file_name(format!("cargo{EXE_SUFFIX}"));
    (compiler.minor() < OLDEST_FOR_USUAL_CARGO && beside.is_file()).then_some(beside)
}

/// Cargo with the user's registries and network settings, and with no setting that changes a build.
fn command(verifier: &Verifier, package: &OwnPackage, subcommand: &str) -> Result<Command> {
    let root = &verifier.project.root;
    let mut cargo = match own_cargo(verifier) {
        Some(program) => cargo::command_of(program, root)?,
        None => cargo::command(root)?,
    };
    cargo.arg(subcommand).arg(package.manifest_option()).env("RUSTC", &verifier.compiler.path);
    let target = package.folder.join("target");
    cargo.envs(["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, &target)));
    cargo.envs([FOR_OLD_COMPILERS, ("RUSTC_WRAPPER", ""), ("RUSTC_WORKSPACE_WRAPPER", "")]);
    cargo.envs([
        ("CARGO_PROFILE_RELEASE_LTO", "false"),
        ("CARGO_ENCODED_RUSTFLAGS", &RELEASE.join("\x1f")),
    ]);
    Ok(cargo)
}
