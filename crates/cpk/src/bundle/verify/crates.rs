//! Builds a judge's crates, at its versions and with the compiler in use, once for each.

use super::compiler::{Compiler, release};
use crate::bundle::cargo::Cargo;
use crate::workspace::OnlineJudge;
use anyhow::{Context, Result};
use cargo_metadata::Message;
use serde_json::json;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// From this release on, rustc understands the options that today's cargo passes.
const OLDEST_FOR_OWN_CARGO: u32 = 80;

/// The compiled library of `package`. What it depends on lies beside it.
pub fn library(
    cargo: &Cargo,
    compiler: &Compiler,
    judge: &OnlineJudge,
    package: &str,
) -> Result<PathBuf> {
    let spec = &judge.crates[package];
    let version = spec.version.as_ref().map_or("*".into(), |version| format!("={version}"));
    let dependencies = json!({ package: { "version": version, "features": spec.features } });
    let mut hasher = DefaultHasher::new();
    (&compiler.identity, dependencies.to_string()).hash(&mut hasher);
    let folder = cargo.target_dir.join("cpk-judges").join(format!("{:016x}", hasher.finish()));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;

    // Another thread or process may be at the same crate.
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    let note = folder.join("library.txt");
    if let Some(path) =
        fs::read_to_string(&note).ok().map(|it| folder.join(it)).filter(|it| it.is_file())
    {
        return Ok(path);
    }
    cargo.write_package(&folder, &dependencies, Some(&release(&compiler.version)))?;
    let name = judge.crate_name(package).unwrap_or_default();
    let path = build(cargo, compiler, &folder, &name).with_context(|| {
        format!("cannot build {package}, which {} has, with rustc {}", judge.name, compiler.version)
    })?;
    fs::write(note, path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy().as_bytes())?;
    Ok(path)
}

fn build(cargo: &Cargo, compiler: &Compiler, folder: &Path, name: &str) -> Result<PathBuf> {
    const FOR_OLD_COMPILERS: (&str, &str) =
        ("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
    let sibling = compiler.path.with_file_name(format!("cargo{}", std::env::consts::EXE_SUFFIX));
    let sibling = (compiler.minor() < OLDEST_FOR_OWN_CARGO && sibling.is_file()).then_some(sibling);
    if sibling.is_some() {
        // That cargo can neither read a new lock file nor choose versions that its rustc compiles.
        let _ = fs::remove_file(folder.join("Cargo.lock"));
        cargo.run_on(folder, None, |it| it.arg("generate-lockfile").envs([FOR_OLD_COMPILERS]))?;
    }
    let output = cargo.run_on(folder, sibling.as_deref(), |cargo| {
        cargo.args(["build", "--release", "--message-format=json-render-diagnostics"]);
        cargo.arg("--target-dir").arg(folder.join("target")).envs([FOR_OLD_COMPILERS]);
        cargo
            .env("RUSTC", &compiler.path)
            .env("RUSTC_WRAPPER", "")
            .env("CARGO_ENCODED_RUSTFLAGS", "")
    })?;
    let artifacts =
        Message::parse_stream(&output[..]).flatten().filter_map(|message| match message {
            Message::CompilerArtifact(artifact)
                if artifact.target.name.replace('-', "_") == name =>
            {
                artifact.filenames.into_iter().next()
            }
            _ => None,
        });
    let missing = || format!("it has no library called `{name}`; give its name as `lib`");
    Ok(artifacts.last().with_context(missing)?.into())
}
