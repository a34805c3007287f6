//! Starting cargo.

use crate::os;
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Output};

/// The user's cargo, with the settings that hold in `folder`.
pub(crate) fn command(folder: &Path) -> Result<Command> {
    command_of(std::env::var_os("CARGO").unwrap_or("cargo".into()), folder)
}

/// The same for another copy of cargo.
pub(crate) fn command_of(program: impl AsRef<OsStr>, folder: &Path) -> Result<Command> {
    let mut cargo = Command::new(program);
    cargo.current_dir(folder);
    if let Some(target) = std::env::var_os("CARGO_TARGET_DIR").filter(|dir| !dir.is_empty()) {
        cargo.env("CARGO_TARGET_DIR", std::path::absolute(target)?);
    }
    Ok(cargo)
}

/// Gives `work` a [`command`] that keeps to what is downloaded, as after `cpk prepare`. If that
/// fails, `work` gets one that may use the network. Cargo has no code for "not downloaded", so every
/// failure is retried. Any other cause fails again, and the second error is the one to show.
pub(crate) fn offline_first<T>(folder: &Path, work: impl Fn(Command) -> Result<T>) -> Result<T> {
    let mut offline = command(folder)?;
    offline.arg("--offline");
    work(offline).or_else(|_| work(command(folder)?))
}

/// What it printed, whether or not it succeeded.
pub(crate) fn output(cargo: &mut Command) -> Result<Output> {
    os::output(cargo).context("cannot start cargo; is Rust installed?")
}

/// Its stdout. If it fails, the error holds its own words.
pub(crate) fn run(cargo: &mut Command) -> Result<Vec<u8>> {
    let output = output(cargo)?;
    if !output.status.success() {
        bail!("cargo failed\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    }
    Ok(output.stdout)
}
