//! A new problem, and new programs for an old one.

use super::dependencies::Offers;
use super::id::{self, Taken};
use super::manifest::{Manifest, read_toml};
use super::{files, site, template};
use crate::workspace::{Compare, DEFAULT_JUDGE, MANIFEST, Metadata, Problem, Workspace};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::MetadataCommand;
use std::fs;
use std::path::{Path, PathBuf};

const SOLUTION: &str = "src/main.rs";

/// A problem to make.
pub(crate) struct Draft {
    pub(crate) id: String,
    /// Without a judge, the URL decides.
    pub(crate) metadata: Metadata,
    /// The programs beside the solution.
    pub(crate) roles: Vec<String>,
}

/// Makes the problem's crate and its testcase folder. On an error the workspace is as it was.
pub(crate) fn create(workspace: &Workspace, draft: Draft) -> Result<Problem> {
    let Draft { id, mut metadata, roles } = draft;
    id::check(&id)?;
    if let Some(owner) = Taken::of(workspace)?.by(&id) {
        bail!("{owner} already has the name {id:?}; nothing was changed");
    }
    if roles.iter().any(|role| role == "interactor") {
        metadata.compare = Compare::Interactive;
    }
    let from_url = metadata.url.as_deref().map(|url| site::judge(url).unwrap_or(site::UNKNOWN));
    let judge = workspace.judge(metadata.judge.as_deref().or(from_url).unwrap_or(DEFAULT_JUDGE))?;
    let source = |role: &str| template::source(workspace, role, &id, &metadata, &judge);

    let blame = || format!("{}/{} is not usable", template::FOLDER, template::MANIFEST);
    let text = template::find(workspace, &[template::MANIFEST])?.unwrap_or_default();
    let mut manifest = Manifest::new(workspace, text.parse().with_context(blame)?)?;
    let offers = Offers::of(workspace)?;
    let for_solution = offers.for_judge(Some(&judge.name));
    manifest.describe(&id, &metadata, &judge, &for_solution).with_context(blame)?;
    let solution = source("main")?;
    manifest.depend_as(&solution, &for_solution)?;
    let mut contents =
        programs(&mut manifest, &offers, &id, &roles, || Ok(solution.clone()), source)?;
    contents.extend([(SOLUTION.into(), solution), (MANIFEST.into(), manifest.text())]);

    // Cargo refuses the whole workspace over one half-made folder in `problems/`.
    let stage = tempfile::Builder::new().prefix(".cpk-new-").tempdir_in(workspace.root());
    let stage = stage.with_context(|| format!("cannot write in {}", workspace.root().display()))?;
    let staged = stage.path().join(&id);
    contents.iter().try_for_each(|(path, text)| files::create(&staged.join(path), text))?;
    move_in(workspace, &id, &staged)
}

/// Moves a whole problem into `problems/`, and out again if cpk or cargo cannot read it.
fn move_in(workspace: &Workspace, id: &str, staged: &Path) -> Result<Problem> {
    let dir = workspace.problems_dir().join(id);
    let enter = || {
        let moved =
            fs::create_dir_all(workspace.problems_dir()).and_then(|()| fs::rename(staged, &dir));
        moved.with_context(|| format!("cannot make {}", dir.display()))
    };
    enter()?;
    if let Some(complaint) = cargo_complaint(workspace, &dir) {
        fs::rename(&dir, staged)?;
        // Another problem's broken manifest is no reason to refuse this one.
        ensure!(
            cargo_complaint(workspace, workspace.root()).as_ref() == Some(&complaint),
            "cargo would refuse the new problem, so it was not made\n{complaint}"
        );
        enter()?;
    }
    let finished = workspace.problem(Some(id)).and_then(|problem| {
        let cases = &problem.cases_dir;
        fs::create_dir_all(cases).with_context(|| format!("cannot make {}", cases.display()))?;
        Ok(problem)
    });
    finished.inspect_err(|_| _ = fs::rename(&dir, staged)).context("the problem was not made")
}

/// Why cargo cannot read the manifest in `dir`. It fetches and writes nothing to find out.
fn cargo_complaint(workspace: &Workspace, dir: &Path) -> Option<String> {
    let mut cargo = MetadataCommand::new();
    match cargo.current_dir(workspace.root()).manifest_path(dir.join(MANIFEST)).no_deps().exec() {
        Err(cargo_metadata::Error::CargoMetadata { stderr }) => Some(stderr),
        _ => None,
    }
}

/// Adds programs to `problem`, and returns their source files. On an error none is added.
pub(crate) fn add_programs(
    workspace: &Workspace,
    problem: &Problem,
    roles: &[String],
) -> Result<Vec<PathBuf>> {
    let Problem { id, dir, metadata, .. } = problem;
    for role in roles {
        let existing = problem.programs.iter().find(|other| other.role.eq_ignore_ascii_case(role));
        if let Some(program) = existing {
            bail!("{id} already has {}; nothing was changed", program.source.display());
        }
    }
    let judge = workspace.judge(metadata.judge.as_deref().unwrap_or(DEFAULT_JUDGE))?;
    let mut manifest = Manifest::new(workspace, read_toml(&dir.join(MANIFEST))?)?;
    let solution = || files::read(&dir.join(SOLUTION))?.context("there is no solution to copy");
    let source = |role: &str| template::source(workspace, role, id, metadata, &judge);
    let offers = Offers::of(workspace)?;
    let contents = programs(&mut manifest, &offers, id, roles, solution, source)?;

    // The files come first, as cargo refuses a manifest that names a missing one.
    let mut made = Vec::new();
    let written = contents.iter().try_for_each(|(path, text)| {
        files::create(&dir.join(path), text).map(|()| made.push(dir.join(path)))
    });
    let written = written.and_then(|()| files::replace(&dir.join(MANIFEST), manifest.text()));
    written.inspect_err(|_| made.iter().for_each(|path| _ = fs::remove_file(path)))?;
    Ok(made)
}

/// Declares `roles` in `manifest`, and returns the path and the text of each.
fn programs(
    manifest: &mut Manifest,
    offers: &Offers,
    id: &str,
    roles: &[String],
    solution: impl Fn() -> Result<String>,
    from_template: impl Fn(&str) -> Result<String>,
) -> Result<Vec<(String, String)>> {
    let mut contents = Vec::new();
    for (index, role) in roles.iter().enumerate() {
        id::check_spelling("a program's name", role)?;
        ensure!(!roles[..index].contains(role), "{role} is named twice");
        let text = if role.starts_with("wrong-") { solution()? } else { from_template(role)? };
        manifest.declare(id, role)?;
        manifest.depend_as(&text, &offers.for_helpers())?;
        contents.push((format!("src/bin/{role}.rs"), text));
    }
    Ok(contents)
}
