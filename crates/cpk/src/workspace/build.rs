//! Building programs with cargo, from what their sources hold now.

use super::freshness::{CompiledCrate, is_generated};
use super::{MANIFEST, Program, Workspace, cargo};
use crate::files::scratch;
use crate::os;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, CompilerMessage, Message};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;
use std::time::SystemTime;
use std::{fmt, fs};

/// One more build cures stale files. A third is for another process that builds at the same time.
const MOST_BUILDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Profile {
    Release,
    /// Release, with overflow checks and debug assertions.
    Checked,
    /// Release, with overflow checks in the programs' own packages. No dependency is built again.
    OwnOverflowChecks,
}

impl Profile {
    /// What asks cargo for it, in a build of `programs`.
    pub(crate) fn options(self, programs: &[&Program]) -> Vec<String> {
        let (name, settings) = match self {
            Self::Release => ("release", Vec::new()),
            Self::Checked => {
                let on = ["inherits='release'", "overflow-checks=true", "debug-assertions=true"];
                ("cpk-checked", on.map(String::from).into())
            }
            Self::OwnOverflowChecks => {
                let on = |it: &&Program| format!("package.{:?}.overflow-checks=true", it.package);
                ("release", programs.iter().map(on).collect())
            }
        };
        let settings = settings.iter().map(|setting| format!("--config=profile.{name}.{setting}"));
        settings.chain([format!("--profile={name}")]).collect()
    }
}

/// What cargo made of some programs.
#[derive(Debug, Default)]
pub(crate) struct Build {
    /// By binary name. Only what cargo vouched for in this call, so never a stale file.
    binaries: HashMap<String, Binary>,
    /// By binary name.
    errors: HashMap<String, String>,
    /// Errors in libraries, or else cargo's own words.
    shared_errors: String,
    warnings: String,
    sources: BTreeSet<PathBuf>,
}

/// A program's file, in a folder of its own where no later build replaces it.
#[derive(Clone, Debug)]
pub(crate) struct Binary {
    pub(crate) path: PathBuf,
    pub(crate) folder: Arc<scratch::Folder>,
}

/// A program did not compile. As a command's error, it makes the exit code 1.
#[derive(Clone, Debug)]
pub(crate) struct CompileError {
    pub(crate) problem: String,
    pub(crate) role: String,
    /// The compiler's messages, with colour codes.
    pub(crate) messages: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { problem, role, messages } = self;
        write!(f, "{role}.rs of {problem} does not compile\n{}", messages.trim_end())
    }
}

impl std::error::Error for CompileError {}

impl Build {
    pub(crate) fn binary(&self, program: &Program) -> Result<&Binary, CompileError> {
        self.binaries.get(&program.binary).ok_or_else(|| CompileError {
            problem: program.problem.clone(),
            role: program.role.clone(),
            messages: self.errors.get(&program.binary).unwrap_or(&self.shared_errors).clone(),
        })
    }

    /// The compiler's warnings about the programs that were compiled anew, with colour codes.
    pub(crate) fn warnings(&self) -> &str {
        &self.warnings
    }

    /// The files and folders that it was made from, those of path dependencies included.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.sources.iter()
    }

    /// Copies a program out of cargo's reach, and returns the copy.
    fn keep(&mut self, name: &str, built: &Path) -> Result<PathBuf> {
        // Beside the original, since the system's temporary folder may forbid running programs.
        let folder = match self.binaries.values().next() {
            Some(other) => other.folder.clone(),
            None => Arc::new(scratch::Folder::inside(built.parent().unwrap_or(built))?),
        };
        let path = folder.path().join(built.file_name().unwrap_or_default());
        if built.exists() {
            fs::copy(built, &path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        self.binaries.insert(name.into(), Binary { path: path.clone(), folder });
        Ok(path)
    }
}

impl Workspace {
    /// Builds `programs`. One that does not compile is no error here: see [`Build::binary`].
    pub(crate) fn build(&self, programs: &[&Program], profile: Profile) -> Result<Build> {
        if programs.is_empty() {
            return Ok(Build::default());
        }
        self.binary_names()?.check(programs.iter().copied())?;
        let selection: BTreeSet<_> = programs
            .iter()
            .flat_map(|p| [format!("--package={}", p.package), format!("--bin={}", p.binary)])
            .collect();
        self.build_selection(&selection, &profile.options(programs))
    }

    /// Builds one of the workspace's libraries, as a problem that depends on it would.
    pub(crate) fn build_library(&self, package: &str, profile: Profile) -> Result<()> {
        let selection = [format!("--package={package}"), "--lib".into()].into();
        let errors = self.build_selection(&selection, &profile.options(&[]))?.shared_errors;
        ensure!(errors.is_empty(), "{}", errors.trim_end());
        Ok(())
    }

    fn build_selection(&self, selection: &BTreeSet<String>, profile: &[String]) -> Result<Build> {
        let mut lock = None;
        for _ in 0..MOST_BUILDS {
            let mut command = self.cargo("build", profile)?;
            command.args(["--keep-going", "--message-format=json-diagnostic-rendered-ansi"]);
            let start = SystemTime::now();
            let (mut build, artifacts) = match read(&cargo::output(command.args(selection))?) {
                Ok(built) => built,
                // Without a network, a crate that is new to the lock file may still be at hand.
                Err(error) => read(&cargo::output(command.arg("--offline"))?).or(Err(error))?,
            };

            // Another cpk must not clean the files that this one is about to look at.
            let folder = artifacts.iter().find_map(|it| it.executable.as_ref()?.parent());
            lock = lock.or_else(|| os::lock_folder(folder?.as_ref()).ok());
            let (mut stale, mut digests) = (BTreeSet::new(), HashMap::new());
            for artifact in &artifacts {
                let program = artifact.executable.as_ref();
                let copy = program.map(|it| build.keep(&artifact.target.name, it.as_ref()));
                let unit = CompiledCrate::of(artifact, copy.transpose()?, &self.root);
                if !unit.is_current(start, &mut digests)? {
                    stale.insert(format!("--package={}", artifact.package_id));
                }
                build.sources.extend(unit.sources.into_iter().filter(|it| !is_generated(it)));
                build.sources.insert(artifact.manifest_path.clone().into());
            }
            if stale.is_empty() {
                return Ok(build);
            }
            cargo::run(self.cargo("clean", profile)?.args(stale))?;
        }
        bail!("another build keeps replacing the programs; give this one its own target folder")
    }

    fn cargo(&self, subcommand: &str, profile: &[String]) -> Result<Command> {
        let mut cargo = cargo::command(&self.root)?;
        cargo.args([subcommand, "--quiet"]).args(profile);
        Ok(cargo)
    }
}

/// What `cargo build` said, and the artifacts of the packages that are folders on this machine.
fn read(output: &Output) -> Result<(Build, Vec<Artifact>)> {
    let (mut build, mut artifacts, mut finished) = (Build::default(), Vec::new(), false);
    let (mut warnings, mut errors) = (HashMap::<String, String>::new(), Vec::new());
    for message in Message::parse_stream(&output.stdout[..]) {
        match message? {
            Message::CompilerArtifact(artifact) => {
                if artifact.executable.is_some() && !artifact.fresh {
                    build.warnings += &warnings.remove(&artifact.target.name).unwrap_or_default();
                }
                if artifact.package_id.repr.contains("path+file:") {
                    artifacts.push(artifact);
                }
            }
            Message::CompilerMessage(CompilerMessage { target, message, .. }) => {
                let rendered = message.rendered.as_deref().unwrap_or_default();
                if message.level == DiagnosticLevel::Warning {
                    *warnings.entry(target.name).or_default() += rendered;
                    continue;
                }
                build.sources.insert(code_around(target.src_path.as_ref()).into());
                *match target.is_bin() {
                    true => build.errors.entry(target.name).or_default(),
                    false => &mut build.shared_errors,
                } += rendered;
                errors.push(message);
            }
            Message::BuildFinished(_) => finished = true,
            _ => {}
        }
    }
    let cargo_said = String::from_utf8_lossy(&output.stderr);
    ensure!(finished, "cargo cannot build in this workspace\n{}", cargo_said.trim_end());
    if !output.status.success() {
        rule_out_machine_trouble(&errors, &cargo_said)?;
    }
    if !output.status.success() && build.shared_errors.is_empty() {
        build.shared_errors = cargo_said.into();
    }
    Ok((build, artifacts))
}

/// The folder of a crate's root file, unless that is the package's, which may hold `target/` too.
fn code_around(root_file: &Path) -> &Path {
    root_file.parent().filter(|folder| !folder.join(MANIFEST).exists()).unwrap_or(root_file)
}

/// Fails if a build failed for a reason that lies outside the code. rustc and cargo have no codes
/// for these: they pass on the words of the system or the linker.
pub(crate) fn rule_out_machine_trouble(errors: &[Diagnostic], other_words: &str) -> Result<()> {
    const SIGNS: [&str; 7] = [
        "(os error ",
        "No space left on device",
        "Disk quota exceeded",
        "File too large",
        "terminated with signal",
        "SIGKILL",
        "SIGXFSZ",
    ];
    let placeless = errors.iter().filter(|error| error.spans.is_empty());
    let mut texts = placeless.filter_map(|error| error.rendered.as_deref()).chain([other_words]);
    match texts.find(|text| SIGNS.iter().any(|sign| text.contains(sign))) {
        Some(text) => bail!("the build failed, and not because of the code\n{}", text.trim_end()),
        None => Ok(()),
    }
}
