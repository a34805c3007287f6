//! Compiling one file alone, as a judge does.

use super::build::Binary;
use super::dep_info::DepInfo;
use super::diagnostics::Diagnostics;
use super::judges::OnlineJudge;
use super::project::Project;
use super::toolchain::Compiler;
use super::way::Way;
use crate::files::scratch;
use crate::os;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name under which the file is compiled.
pub(crate) const FILE: &str = "bundle.rs";

/// One judge, and the compiler that stands for it.
pub(crate) struct JudgeBuild<'a> {
    pub(crate) project: &'a Project,
    pub(crate) judge: &'a OnlineJudge,
    pub(crate) compiler: Compiler,
}

pub(crate) enum Compiled {
    Program(Binary),
    Errors(Diagnostics),
    /// It compiles only here, where this other file exists.
    Reads(PathBuf),
}

impl JudgeBuild<'_> {
    /// `crates` names the judge's crates that `text` needs, and gains those that only its macros
    /// name. Without a `way` the program will not run, and is not optimised.
    pub(crate) fn compile(
        &self,
        text: &str,
        crates: &mut BTreeSet<String>,
        way: Option<Way>,
    ) -> Result<Compiled> {
        let folder = scratch::Folder::new()?;
        let source = folder.path().join(FILE);
        fs::write(&source, text).with_context(scratch::cannot_write)?;
        let mut hidden_variables = BTreeSet::new();
        loop {
            let mut rustc = self.command(folder.path(), way);
            rustc.args(self.crate_options(crates)?);
            hidden_variables.iter().for_each(|name| _ = rustc.env_remove(name));
            let output = os::output(rustc.envs(&self.judge.env)).context("cannot start rustc")?;
            let known = crates.len() + hidden_variables.len();
            let compiled = if output.status.success() {
                let DepInfo { files, variables } = DepInfo::read(&source.with_extension("d"))?;
                // The judge has none of the user's variables, so it must compile without them.
                let is_users = |name: &String| !self.judge.env.contains_key(name);
                hidden_variables.extend(variables.into_iter().filter(is_users));
                files.into_iter().nth(1).map(Compiled::Reads)
            } else {
                let said = Diagnostics::read(&String::from_utf8_lossy(&output.stderr));
                said.rule_out_machine_trouble()?;
                crates.extend(self.judge.crate_names().filter(|name| said.misses(name)));
                Some(Compiled::Errors(said))
            };
            if crates.len() + hidden_variables.len() == known {
                let path = source.with_extension(std::env::consts::EXE_EXTENSION);
                return Ok(
                    compiled.unwrap_or(Compiled::Program(Binary { path, folder: folder.into() }))
                );
            }
        }
    }

    fn command(&self, folder: &Path, way: Option<Way>) -> Command {
        let mut rustc = self.compiler.command(&self.project.root.folder);
        rustc.arg(folder.join(FILE)).arg("--out-dir").arg(folder).arg("--remap-path-prefix");
        rustc.arg(OsString::from_iter([folder.as_os_str(), "=".as_ref()]));
        rustc.args(["--emit=link,dep-info", "--error-format=json"]);
        rustc.args(["-Copt-level=3", "-Cdebug-assertions=off"]);
        rustc.arg(format!("--edition={}", self.judge.edition));
        rustc.args(self.judge.cfg.iter().flat_map(|it| ["--cfg", it])).args(&self.judge.flags);
        rustc.args(way.map_or(&["-Copt-level=0"][..], Way::rustc_options));
        rustc
    }
}
