//! Starting cargo.

use super::manifest::MANIFEST;
use super::toolchain::{self, Compiler};
use crate::os;
use anyhow::{Context, Result, anyhow, ensure};
use cargo_config2::Config;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// From 1.85 on, cargo reads every edition, and chooses versions that an older compiler accepts.
const RECENT: u32 = 85;

/// A copy of cargo, with what every call of it gets.
#[derive(Clone)]
pub(super) struct Cargo {
    program: OsString,
    /// It decides which of the user's settings apply, and what a rustup proxy stands for.
    folder: PathBuf,
    variables: Vec<(&'static str, OsString)>,
    options: Vec<OsString>,
}

impl Cargo {
    /// The one that the user would get in `folder`.
    pub(super) fn usual(folder: &Path) -> Self {
        let program = env::var_os("CARGO").unwrap_or("cargo".into());
        let target = env::var_os("CARGO_TARGET_DIR").and_then(|it| std::path::absolute(it).ok());
        let variables = target.map(|it| ("CARGO_TARGET_DIR", it.into())).into_iter().collect();
        Self { program, folder: folder.into(), variables, options: Vec::new() }
    }

    /// The one that came with `compiler`, set to use that.
    pub(super) fn of(compiler: &Compiler, folder: &Path) -> Option<Self> {
        let program = compiler.path.with_file_name(format!("cargo{}", env::consts::EXE_SUFFIX));
        let cargo = Self::usual(folder).with("RUSTC", &compiler.path);
        if !compiler.path.is_absolute() {
            return Some(cargo);
        }
        // Unstable settings were written for the user's own cargo.
        let cargo = cargo.with("RUSTC_BOOTSTRAP", "-1");
        program.is_file().then(|| Self { program: program.into(), ..cargo })
    }

    /// The usual one, unless the folder pins a toolchain that is old or absent and a recent one is
    /// installed.
    pub(super) fn recent(folder: &Path) -> Self {
        let usual = Self::usual(folder);
        if usual.version().is_some_and(|it| toolchain::minor(&it) >= RECENT) {
            return usual;
        }
        let newest = Compiler::installed(RECENT, folder).into_iter().max_by_key(Compiler::minor);
        newest.and_then(|it| Self::of(&it, folder)).unwrap_or(usual)
    }

    /// The same, but rustup may not download a toolchain for it.
    pub(super) fn if_installed(self) -> Self {
        self.with("RUSTUP_AUTO_INSTALL", "0")
    }

    /// The same, without a program such as sccache before rustc. A blank wrapper turns off cargo's
    /// cache of rustc's answers, so it is set only where there is one to overrule.
    pub(super) fn without_wrappers(self) -> Self {
        let build = Config::load_with_cwd(&self.folder).map(|config| config.build);
        match build.is_ok_and(|it| it.rustc_wrapper.or(it.rustc_workspace_wrapper).is_none()) {
            true => self,
            false => self.with("RUSTC_WRAPPER", "").with("RUSTC_WORKSPACE_WRAPPER", ""),
        }
    }

    pub(super) fn with(mut self, variable: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((variable, value.as_ref().into()));
        self
    }

    pub(super) fn with_options(mut self, all: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.options.extend(all.into_iter().map(|it| it.as_ref().into()));
        self
    }

    /// Its stdout. If it fails, the error holds its own words.
    pub(super) fn run(&self, words: &[&str]) -> Result<Vec<u8>> {
        self.ask(words, |output| {
            let said = String::from_utf8_lossy(&output.stderr);
            ensure!(output.status.success(), "cargo failed\n{}", said.trim_end());
            Ok(output.stdout)
        })
    }

    /// What `read` makes of its output. Cargo first keeps to what is downloaded, as after `cpk
    /// prepare`, and may use the network only if `read` then fails. It has no code for "not
    /// downloaded", so every failure is retried. Any other cause fails again.
    pub(super) fn ask<T>(&self, words: &[&str], read: impl Fn(Output) -> Result<T>) -> Result<T> {
        let attempt = |more: &[&str]| {
            let mut cargo = self.command();
            cargo.args(words).args(["--quiet", "--color=never"]).args(more).args(&self.options);
            read(os::output(&mut cargo).context("cannot start cargo; is Rust installed?")?)
        };
        attempt(&["--offline"]).or_else(|_| attempt(&[])).map_err(|error| match self.version() {
            Some(version) if toolchain::minor(&version) < RECENT => anyhow!(
                "{error:#}\nnote: this is cargo {version}, which may be too old for that. Crates of \
                 edition 2024 need 1.{RECENT}, and `rustup show` says why a toolchain is in use."
            ),
            _ => error,
        })
    }

    fn version(&self) -> Option<String> {
        let output = self.clone().if_installed().command().arg("-V").output().ok()?;
        let text = String::from_utf8(output.stdout).ok()?;
        Some(text.strip_prefix("cargo ")?.split_whitespace().next()?.into())
    }

    fn command(&self) -> Command {
        let mut cargo = Command::new(&self.program);
        cargo.current_dir(&self.folder).envs(self.variables.iter().cloned());
        cargo
    }
}

/// Why cargo cannot read the manifest in `folder`, or another of the workspace at `root`. It
/// fetches and writes nothing to find out.
pub(crate) fn complaint(root: &Path, folder: &Path) -> Option<String> {
    let cargo = Cargo::usual(root).with_options(["--manifest-path".into(), folder.join(MANIFEST)]);
    let answer = cargo.run(&["metadata", "--format-version=1", "--no-deps"]);
    answer.err().map(|error| error.to_string())
}

/// Brings the lock file in `root` up to the manifests, and keeps the versions that it has.
pub(crate) fn update_lock_file(root: &Path) -> Result<()> {
    Cargo::usual(root).run(&["update", "--workspace"]).map(drop)
}
