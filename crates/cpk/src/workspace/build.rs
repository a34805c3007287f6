//! Building programs with one call of cargo.

use super::problem::programs_in;
use super::{MANIFEST, Program, Workspace};
use anyhow::{Context, Result, bail};
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Profile {
    Release,
    /// Release, with overflow checks and debug assertions.
    Checked,
}

/// What cargo made of some programs.
#[derive(Debug, Default)]
pub(crate) struct Build {
    /// By binary name. Only what cargo vouched for in this call, so never a stale file.
    executables: HashMap<String, PathBuf>,
    /// By binary name.
    errors: HashMap<String, String>,
    /// Errors in libraries, or else cargo's own words.
    shared_errors: String,
    warnings: String,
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
    pub(crate) fn executable(&self, program: &Program) -> Result<&Path, CompileError> {
        self.executables.get(&program.binary).map(PathBuf::as_path).ok_or_else(|| CompileError {
            problem: program.problem.clone(),
            role: program.role.clone(),
            messages: self.errors.get(&program.binary).unwrap_or(&self.shared_errors).clone(),
        })
    }

    /// The compiler's warnings about the programs that were compiled anew, with colour codes.
    pub(crate) fn warnings(&self) -> &str {
        &self.warnings
    }
}

impl Workspace {
    /// Builds `programs`. One that does not compile is no error here: see [`Build::executable`].
    pub(crate) fn build(&self, programs: &[&Program], profile: Profile) -> Result<Build> {
        if programs.is_empty() {
            return Ok(Build::default());
        }
        let mut cargo = self.cargo_build(programs, profile)?;
        let cargo = cargo.spawn().context("cannot start cargo; is Rust installed?")?;
        let names = self.binary_names();
        let output = cargo.wait_with_output()?;
        names?.check(programs.iter().copied())?;

        let (mut build, mut finished) = (Build::default(), false);
        let mut warnings = HashMap::<String, String>::new();
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) => {
                    let Some(path) = artifact.executable else { continue };
                    if !artifact.fresh {
                        build.warnings +=
                            &warnings.remove(&artifact.target.name).unwrap_or_default();
                    }
                    build.executables.insert(artifact.target.name, path.into());
                }
                Message::CompilerMessage(said) => {
                    let text = match (said.message.level, said.target.is_bin()) {
                        (DiagnosticLevel::Warning, _) => {
                            warnings.entry(said.target.name).or_default()
                        }
                        (_, true) => build.errors.entry(said.target.name).or_default(),
                        (_, false) => &mut build.shared_errors,
                    };
                    *text += &said.message.rendered.unwrap_or_default();
                }
                Message::BuildFinished(_) => finished = true,
                _ => {}
            }
        }
        let cargo_said = String::from_utf8_lossy(&output.stderr);
        if !finished {
            bail!("cargo cannot build in this workspace\n{}", cargo_said.trim_end());
        }
        if build.shared_errors.is_empty() {
            build.shared_errors = cargo_said.into();
        }
        Ok(build)
    }

    fn cargo_build(&self, programs: &[&Program], profile: Profile) -> Result<Command> {
        let mut cargo = super::cargo::command(&self.root)?;
        cargo.args(["build", "--quiet", "--keep-going"]);
        cargo.arg("--message-format=json-diagnostic-rendered-ansi");
        match profile {
            Profile::Release => cargo.arg("--release"),
            Profile::Checked => cargo.arg("--profile=cpk-checked").args(
                ["inherits='release'", "overflow-checks=true", "debug-assertions=true"]
                    .map(|setting| format!("--config=profile.cpk-checked.{setting}")),
            ),
        };
        let selection: BTreeSet<_> = programs
            .iter()
            .flat_map(|p| [format!("--package={}", p.package), format!("--bin={}", p.binary)])
            .collect();
        cargo.args(selection).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(cargo)
    }

    /// The names of all problems' binaries.
    pub(crate) fn binary_names(&self) -> Result<BinaryNames> {
        let problems_dir = self.problems_dir();
        // A manifest that cannot be read is cargo's to report.
        let programs = self.ids()?.into_iter().flat_map(|id| programs_in(&problems_dir.join(id)));
        let mut owners = HashMap::<_, HashSet<_>>::new();
        for program in programs.flatten() {
            owners.entry(program.binary).or_default().insert(program.problem);
        }
        Ok(BinaryNames { problems_dir, owners })
    }
}

/// Cargo writes binaries of one name to one file, so a name must belong to a single problem.
pub(crate) struct BinaryNames {
    problems_dir: PathBuf,
    owners: HashMap<String, HashSet<String>>,
}

impl BinaryNames {
    /// The error says how to rename the first of `programs` whose name another problem has too.
    pub(crate) fn check<'a>(&self, mut programs: impl Iterator<Item = &'a Program>) -> Result<()> {
        programs.try_for_each(|program| self.check_one(program))
    }

    fn check_one(&self, program: &Program) -> Result<()> {
        let Program { role, source, problem, binary, .. } = program;
        let owners = self.owners.get(binary).into_iter().flatten();
        let Some(other) = owners.filter(|&owner| owner != problem).min() else { return Ok(()) };
        let dir = self.problems_dir.join(problem);
        let path = source.strip_prefix(&dir).unwrap_or(source).to_string_lossy().replace('\\', "/");
        bail!(
            "{problem} and {other} both have a binary named `{binary}`, and one would overwrite \
             the other. Add this to {}:\n\n[[bin]]\nname = \"{problem}--{role}\"\npath = \"{path}\"",
            dir.join(MANIFEST).display()
        )
    }
}
