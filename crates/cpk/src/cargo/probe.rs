//! Compiles `probe/probe.rs`, the library that makes a failing program print its calls.

use super::project::Project;
use super::toolchain::Compiler;
use crate::files::scratch;
use crate::os;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const SOURCE: &str = include_str!("../../probe/probe.rs");
const LIBRARY: &str = "libcpk_probe.so";

/// The library's file, made once for the project in `folder`. `None` where it does not work.
pub(crate) fn probe(folder: &Path) -> Result<Option<PathBuf>> {
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    let home = Project::at(folder)?.cached(SOURCE);
    let library = home.join(LIBRARY);
    if library.exists() {
        return Ok(Some(library));
    }
    let compiler = Compiler::usual(folder)?;
    // Programs for musl are linked statically, and load no library.
    if !compiler.host().contains("linux-gnu") {
        return Ok(None);
    }
    let cannot_write = || format!("cannot write in {}", home.display());
    fs::create_dir_all(&home).with_context(cannot_write)?;
    let stage = scratch::Folder::inside(&home)?;
    let source = stage.path().join("cpk_probe.rs");
    fs::write(&source, SOURCE).with_context(cannot_write)?;
    let mut rustc = compiler.command(folder);
    rustc.args(["--edition=2021", "--crate-type=cdylib", "-Cdebug-assertions=off", "--out-dir"]);
    let output = os::output(rustc.arg(stage.path()).arg(source)).context("cannot start rustc")?;
    ensure!(output.status.success(), "rustc failed\n{}", String::from_utf8_lossy(&output.stderr));
    fs::rename(stage.path().join(LIBRARY), &library).with_context(cannot_write)?;
    Ok(Some(library))
}
