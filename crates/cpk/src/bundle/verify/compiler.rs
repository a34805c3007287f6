//! Finds the judge's version of rustc among those installed. Nothing is ever downloaded.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Lists compilers to choose from, as `PATH` lists folders.
const VARIABLE: &str = "CPK_RUSTC";

#[derive(Clone, Debug)]
pub(crate) struct Compiler {
    pub(super) path: PathBuf,
    /// Such as `1.89.0`.
    pub(crate) version: String,
    /// All that `rustc -vV` says, which tells one build from another.
    pub(super) identity: String,
}

impl Compiler {
    /// `folder` decides what a rustup proxy stands for.
    pub(super) fn at(path: &Path, folder: &Path) -> Result<Self> {
        let is_bare = path.components().count() == 1 && !path.is_file();
        let path = if is_bare { path.into() } else { std::path::absolute(path)? };
        let mut compiler = Self { path, version: String::new(), identity: String::new() };
        let shown = compiler.path.display().to_string();
        let output = compiler.command(folder).arg("-vV").output();
        let output = output.with_context(|| format!("cannot run the compiler {shown}"))?;
        compiler.identity = String::from_utf8_lossy(&output.stdout).into();
        let version =
            compiler.identity.strip_prefix("rustc ").and_then(|it| it.split_whitespace().next());
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(version.is_some(), "{shown} does not answer as rustc does\n{complaint}");
        compiler.version = version.unwrap_or_default().into();
        Ok(compiler)
    }

    /// The compiler of that version if there is one, or else the workspace's usual one.
    pub(super) fn for_version(version: &str, folder: &Path) -> Result<Self> {
        let listed = env::var_os(VARIABLE).unwrap_or_default();
        let mut found = Vec::new();
        for path in env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty()) {
            found.push(Self::at(&path, folder).with_context(|| format!("in {VARIABLE}"))?);
        }
        if !found.iter().any(|compiler| compiler.is_release(version)) {
            found.extend(rustup_compilers(version).filter_map(|path| Self::at(&path, folder).ok()));
        }
        found.retain(|compiler| compiler.is_release(version));
        match found.into_iter().min_by_key(|compiler| compiler.version != version) {
            Some(compiler) => Ok(compiler),
            None => Self::at(Path::new(&env::var_os("RUSTC").unwrap_or("rustc".into())), folder),
        }
    }

    /// Whether it is that release, whatever the patch number.
    pub(crate) fn is_release(&self, version: &str) -> bool {
        !self.version.contains('-') && release(&self.version) == release(version)
    }

    /// The 89 of 1.89.0.
    pub(super) fn minor(&self) -> u32 {
        self.version.split('.').nth(1).and_then(|it| it.parse().ok()).unwrap_or(0)
    }

    /// Such as `x86_64-unknown-linux-gnu`.
    pub(super) fn host(&self) -> &str {
        self.identity.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }

    pub(super) fn command(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(&self.path);
        rustc.current_dir(folder).stdin(Stdio::null()).env("RUSTUP_AUTO_INSTALL", "0");
        // `cargo cpk` passes these on, but `env!` would not find them on the judge.
        for (name, _) in env::vars_os().filter(|it| it.0.to_string_lossy().starts_with("CARGO")) {
            rustc.env_remove(name);
        }
        rustc.env_remove("RUSTC_BOOTSTRAP");
        rustc
    }
}

pub(super) fn release(version: &str) -> String {
    version.split('.').take(2).collect::<Vec<_>>().join(".")
}

/// The compilers of rustup's toolchains whose names do not rule `version` out.
fn rustup_compilers(version: &str) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".rustup"))).unwrap_or_default();
    let toolchains = home.join("toolchains").read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> =
        toolchains.map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    names.retain(|name| {
        name.starts_with(&release(version))
            || !["1.", "nightly", "beta"].iter().any(|it| name.starts_with(it))
    });
    names.sort();
    let program = format!("rustc{}", env::consts::EXE_SUFFIX);
    names.into_iter().map(move |name| home.join("toolchains").join(name).join("bin").join(&program))
}
