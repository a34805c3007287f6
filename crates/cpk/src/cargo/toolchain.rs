//! Chooses among the installed compilers. Nothing is ever downloaded.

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
    pub(crate) fn at(path: &Path, folder: &Path) -> Result<Self> {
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

    /// The one that the user would get in `folder`.
    pub(super) fn usual(folder: &Path) -> Result<Self> {
        Self::at(Path::new(&env::var_os("RUSTC").unwrap_or("rustc".into())), folder)
    }

    /// The compiler of that version; or else the folder's usual one, if that is not older; or else
    /// the one that comes nearest, and a later one if there is any.
    pub(crate) fn for_version(version: &str, folder: &Path) -> Result<Self> {
        let listed = listed().into_iter().map(|path| Self::at(&path, folder));
        let mut found: Vec<_> = listed.collect::<Result<_>>().context(format!("in {VARIABLE}"))?;
        let wanted = minor(version);
        if !found.iter().any(|it| it.is_release(version)) {
            found = Self::installed(wanted, folder);
        }
        found.retain(|it| it.is_release(version));
        if let Some(exact) = found.into_iter().min_by_key(|it| it.version != version) {
            return Ok(exact);
        }
        let usual = Self::usual(folder);
        let own = usual.as_ref().map_or(0, Self::minor);
        let later = if own < wanted { Self::installed(own + 1, folder) } else { Vec::new() };
        let distance = |it: &Self| (it.minor() < wanted, it.minor().abs_diff(wanted));
        later.into_iter().min_by_key(distance).map_or(usual, Ok)
    }

    /// The listed compilers and rustup's stable ones, from the release `1.oldest` on.
    pub(super) fn installed(oldest: u32, folder: &Path) -> Vec<Self> {
        let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
        let home = home.or_else(|| Some(env::home_dir()?.join(".rustup"))).unwrap_or_default();
        let toolchains = home.join("toolchains").read_dir().into_iter().flatten().flatten();
        let may_serve = |it: &std::fs::DirEntry| match it.file_name().to_string_lossy() {
            name if name.starts_with("1.") => minor(&name) >= oldest,
            name => !name.starts_with("nightly") && !name.starts_with("beta"),
        };
        let rustc = Path::new("bin").join("rustc").with_extension(env::consts::EXE_EXTENSION);
        let mut paths: Vec<_> =
            toolchains.filter(may_serve).map(|it| it.path().join(&rustc)).collect();
        paths.sort();
        let all = listed().into_iter().chain(paths).flat_map(|path| Self::at(&path, folder));
        all.filter(|it| it.minor() >= oldest).collect()
    }

    /// Whether it is that release, whatever the patch number.
    pub(crate) fn is_release(&self, version: &str) -> bool {
        !self.version.contains('-') && self.minor() == minor(version)
    }

    pub(super) fn minor(&self) -> u32 {
        minor(&self.version)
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

/// The 89 of `1.89.0`, or of the toolchain `1.89-x86_64-apple-darwin`.
pub(super) fn minor(version: &str) -> u32 {
    version.split(['.', '-']).nth(1).and_then(|it| it.parse().ok()).unwrap_or(0)
}

fn listed() -> Vec<PathBuf> {
    let listed = env::var_os(VARIABLE).unwrap_or_default();
    env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty()).collect()
}
