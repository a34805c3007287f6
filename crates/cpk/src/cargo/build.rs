//! Building a workspace's programs, from what their sources hold now.

use super::command::Cargo;
use super::diagnostics::{Diagnostics, code, place};
use super::freshness::{CompiledCrate, is_generated};
use super::judges::OnlineJudge;
use super::manifest::{MANIFEST, Manifest};
use super::way::Way;
use crate::files::scratch;
use crate::os;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, CompilerMessage, Message};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::sync::Arc;
use std::time::SystemTime;

/// One more build cures stale files. A third is for another process that builds at the same time.
const MOST_BUILDS: usize = 3;

/// What cargo made of some programs.
#[derive(Debug, Default)]
pub(crate) struct Build {
    /// By binary name. Only what cargo vouched for in this call, so never a stale file.
    binaries: HashMap<String, Binary>,
    /// By binary name.
    errors: HashMap<String, Diagnostics>,
    /// Errors in libraries, or else cargo's own words.
    pub(super) shared_errors: Diagnostics,
    /// About the programs that compile.
    pub(crate) warnings: Vec<Warning>,
    /// The files and folders that it was made from, those of path dependencies included.
    pub(crate) sources: BTreeSet<PathBuf>,
}

#[derive(Debug)]
pub(crate) struct Warning {
    /// Its file, its line and its first words.
    pub(crate) headline: String,
    /// As the compiler shows it, with colour codes.
    pub(crate) text: String,
    /// False if its program was not compiled again.
    pub(crate) is_new: bool,
}

/// A program's file, in a folder of its own where no later build replaces it.
#[derive(Clone, Debug)]
pub(crate) struct Binary {
    pub(crate) path: PathBuf,
    pub(crate) folder: Arc<scratch::Folder>,
}

impl Build {
    /// The binary of this name, or why it does not compile.
    pub(crate) fn binary(&self, name: &str) -> Result<&Binary, &Diagnostics> {
        self.binaries.get(name).ok_or(self.errors.get(name).unwrap_or(&self.shared_errors))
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

/// Builds the workspace's `binaries`, each given after its package. One that does not compile is no
/// error here: see [`Build::binary`].
pub(crate) fn build(root: &Manifest, binaries: &[(&str, &str)], way: Way) -> Result<Build> {
    let packages = BTreeSet::from_iter(binaries.iter().map(|&(package, _)| package));
    let mut selection: Vec<_> = packages.iter().map(|it| format!("--package={it}")).collect();
    selection.extend(binaries.iter().map(|(_, binary)| format!("--bin={binary}")));
    // Cargo before 1.74 lacks this option.
    selection.extend((binaries.len() > 1).then(|| "--keep-going".into()));
    build_selection(root, &way.cargo(root, &Vec::from_iter(packages))?, &selection)
}

pub(super) fn build_selection(
    root: &Manifest,
    cargo: &Cargo,
    selection: &[String],
) -> Result<Build> {
    let (selected, mut lock) = (cargo.clone().with_options(selection), None);
    for _ in 0..MOST_BUILDS {
        let start = SystemTime::now();
        let words = ["build", "--message-format=json-diagnostic-rendered-ansi"];
        let (mut build, artifacts) = selected.ask(&words, |output| read(&output, root))?;

        // Another cpk must not clean the files that this one is about to look at.
        let folder = artifacts.iter().find_map(|it| it.executable.as_ref()?.parent());
        lock = lock.or_else(|| os::lock_folder(folder?.as_ref()).ok());
        let (mut stale, mut digests) = (BTreeSet::new(), HashMap::new());
        for artifact in &artifacts {
            let program = artifact.executable.as_ref();
            let copy = program.map(|it| build.keep(&artifact.target.name, it.as_ref()));
            let unit = CompiledCrate::of(artifact, copy.transpose()?, &root.folder);
            if !unit.is_current(start, &mut digests)? {
                // Cargo before 1.77 gives `NAME VERSION (URL)`, which it does not take back.
                let id = artifact.package_id.repr.split(' ').next().unwrap_or_default();
                stale.insert(format!("--package={id}"));
            }
            build.sources.extend(unit.sources.into_iter().filter(|it| !is_generated(it)));
            build.sources.insert(artifact.manifest_path.clone().into());
        }
        if stale.is_empty() {
            return Ok(build);
        }
        cargo.clone().with_options(stale).run(&["clean"])?;
    }
    bail!("another build keeps replacing the programs; give this one its own target folder")
}

/// What `cargo build` said, and the artifacts of the packages that are folders on this machine.
fn read(output: &Output, root: &Manifest) -> Result<(Build, Vec<Artifact>)> {
    let (mut build, mut artifacts, mut finished) = (Build::default(), Vec::new(), false);
    let mut warnings = HashMap::<String, Vec<Diagnostic>>::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        match message? {
            Message::CompilerArtifact(artifact) => {
                if artifact.executable.is_some() {
                    let own = warnings.remove(&artifact.target.name).into_iter().flatten();
                    build.warnings.extend(own.map(|it| Warning {
                        headline: place(&it).map(|it| it + ": ").unwrap_or_default() + &it.message,
                        text: it.rendered.unwrap_or_default(),
                        is_new: !artifact.fresh,
                    }));
                }
                if artifact.package_id.repr.contains("path+file:") {
                    artifacts.push(artifact);
                }
            }
            Message::CompilerMessage(CompilerMessage { target, message, .. }) => {
                if message.level != DiagnosticLevel::Warning {
                    build.sources.insert(code_around(target.src_path.as_ref()).into());
                    let said = match target.is_bin() {
                        true => build.errors.entry(target.name).or_default(),
                        false => &mut build.shared_errors,
                    };
                    said.errors.push(message);
                } else if !doubts_a_judges_cfg(&message, root) {
                    warnings.entry(target.name).or_default().push(message);
                }
            }
            Message::BuildFinished(_) => finished = true,
            _ => {}
        }
    }
    let cargo_said = String::from_utf8_lossy(&output.stderr);
    ensure!(finished, "cargo cannot build in this workspace\n{}", cargo_said.trim_end());
    if !output.status.success() {
        let own_words = Diagnostics { errors: Vec::new(), rest: cargo_said.into() };
        for said in build.errors.values().chain([&build.shared_errors, &own_words]) {
            said.rule_out_machine_trouble()?;
        }
        if build.shared_errors.errors.is_empty() {
            build.shared_errors = own_words;
        }
    }
    Ok((build, artifacts))
}

/// Whether rustc takes a name such as `ONLINE_JUDGE` for a slip, because cargo does not know it.
fn doubts_a_judges_cfg(warning: &Diagnostic, root: &Manifest) -> bool {
    let is_named = |flag: &String| warning.message.split('`').nth(3) == flag.split('=').next();
    let is_judges = |it: OnlineJudge| it.cfg.iter().any(is_named);
    code(warning) == Some("unexpected_cfgs")
        && OnlineJudge::all(Some(root)).is_ok_and(|all| all.into_values().any(is_judges))
}

/// The folder of a crate's root file, unless that is the package's, which may hold `target/` too.
pub(crate) fn code_around(root_file: &Path) -> &Path {
    root_file.parent().filter(|folder| !folder.join(MANIFEST).exists()).unwrap_or(root_file)
}
