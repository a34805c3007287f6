//! A new problem, and new programs for an old one.

use super::id::{self, Taken};
use super::identity::{Identity, PlaceInContest};
use super::manifest::{ManifestEditor, read_toml};
use super::site;
use super::template::{self, Form};
use crate::cargo::{self, DEFAULT_JUDGE, MANIFEST};
use crate::files::{self, Change};
use crate::workspace::{Metadata, Problem, Workspace};
use anyhow::{Context, Result, bail, ensure};
use std::path::PathBuf;

const SOLUTION: &str = "src/main.rs";

/// A problem to make.
pub(crate) struct Draft {
    /// Without a judge, the URL decides.
    pub(crate) metadata: Metadata,
    /// The programs beside the solution.
    pub(crate) roles: Vec<String>,
    /// Whether an input starts with its number of test cases.
    pub(crate) has_test_cases: bool,
}

/// Makes the problem's crate and its testcase folder. Without an `id`, the URL gives one. On an
/// error the workspace is as it was. Also returns the problem that keeps its letter, if another
/// does.
pub(crate) fn create(
    workspace: &Workspace,
    id: Option<String>,
    draft: Draft,
) -> Result<(Problem, Option<String>)> {
    let change = Change::begin(workspace.root())?;
    let identity = Identity::of(&draft.metadata);
    let id = match id {
        Some(id) => id,
        None if identity.url.is_empty() => bail!("name the problem, as in `cpk new ID`"),
        None => match identity.find(workspace)? {
            Some(known) => bail!("this problem is here already, as {}", known.id),
            None => identity.free_id(workspace)?,
        },
    };
    let letter_owner = identity.record(&change, workspace, &id, PlaceInContest::default())?;
    let problem = write(&change, workspace, id, draft)?;
    change.finish();
    Ok((problem, letter_owner))
}

pub(super) fn write(
    change: &Change,
    workspace: &Workspace,
    id: String,
    Draft { metadata, roles, has_test_cases }: Draft,
) -> Result<Problem> {
    id::check(&id)?;
    if let Some(owner) = Taken::of(workspace)?.by(&id) {
        bail!("{owner} already has the name {id:?}; nothing was changed");
    }
    let from_url = metadata.url.as_deref().map(|url| site::judge(url).unwrap_or(site::UNKNOWN));
    let judge =
        workspace.online_judge(metadata.judge.as_deref().or(from_url).unwrap_or(DEFAULT_JUDGE))?;
    let metadata = Metadata { judge: Some(judge.name.clone()), ..judged_by(&roles, &metadata) };
    let form = Form { id: &id, metadata: &metadata, judge: &judge, has_test_cases };

    let blame = || format!("{}/{} is not usable", template::FOLDER, template::MANIFEST);
    let text = template::find(workspace, &[template::MANIFEST])?.unwrap_or_default();
    let mut manifest = ManifestEditor::new(workspace, text.parse().with_context(blame)?)?;
    manifest.describe(&id, &metadata, &judge).with_context(blame)?;
    let solution = form.source(workspace, "main")?;
    let offers = workspace.offers(Some(&judge))?;
    manifest.depend_as(&solution, &offers)?;
    manifest.show_to_editors(&offers)?;
    let mut contents = programs(workspace, &mut manifest, &form, &roles, || Ok(solution.clone()))?;
    contents.extend([(SOLUTION.into(), solution), (MANIFEST.into(), manifest.text())]);

    // Cargo refuses the whole workspace over one half-made folder in `problems/`.
    let (root, dir) = (workspace.root(), workspace.problems_dir().join(&id));
    change.create_tree(&dir, &contents)?;
    if let Some(complaint) = cargo::complaint(root, &dir) {
        // Another problem's broken manifest is no reason to refuse this one.
        change.take_back_last();
        ensure!(
            cargo::complaint(root, root).as_ref() == Some(&complaint),
            "cargo would refuse the new problem, so it was not made\n{complaint}"
        );
        change.create_tree(&dir, &contents)?;
    }
    let problem = Problem::read(workspace, &id).context("the problem was not made")?;
    change.create_folder(&problem.cases_dir).context("the problem was not made")?;
    Ok(problem)
}

/// `metadata`, once a checker or an interactor among `roles` judges the problem.
fn judged_by(roles: &[String], metadata: &Metadata) -> Metadata {
    let mut metadata = metadata.clone();
    if roles.iter().any(|role| role == "interactor") {
        metadata.add_interactor(None);
    }
    if roles.iter().any(|role| role == "checker") {
        metadata.add_checker(None);
    }
    metadata
}

/// Adds programs to the problem `id`, and returns their source files. On an error none is added.
pub(crate) fn add_programs(
    workspace: &Workspace,
    id: &str,
    roles: &[String],
) -> Result<Vec<PathBuf>> {
    let change = Change::begin(workspace.root())?;
    let problem = Problem::read(workspace, id)?;
    let (dir, metadata) = (&problem.dir, &judged_by(roles, &problem.metadata));
    for role in roles {
        let existing = problem.programs.iter().find(|other| other.role.eq_ignore_ascii_case(role));
        if let Some(program) = existing {
            bail!("{id} already has {}; nothing was changed", program.source.display());
        }
    }
    let judge = workspace.online_judge(metadata.judge_name())?;
    let form = Form { id, metadata, judge: &judge, has_test_cases: false };
    let mut manifest = ManifestEditor::new(workspace, read_toml(&dir.join(MANIFEST))?)?;
    let solution =
        || files::read_if_there(&dir.join(SOLUTION))?.context("there is no solution to copy");
    let contents = programs(workspace, &mut manifest, &form, roles, solution)?;
    manifest.store(&problem.metadata, metadata)?;

    // The files come first, as cargo refuses a manifest that names a missing one.
    for (path, text) in &contents {
        change.create(&dir.join(path), text.as_bytes())?;
    }
    change.edit(&dir.join(MANIFEST), &manifest.text())?;
    change.finish();
    Ok(contents.iter().map(|(path, _)| dir.join(path)).collect())
}

/// Declares `roles` in `manifest`, and returns the path and the text of each.
fn programs(
    workspace: &Workspace,
    manifest: &mut ManifestEditor,
    form: &Form,
    roles: &[String],
    solution: impl Fn() -> Result<String>,
) -> Result<Vec<(String, String)>> {
    let mut contents = Vec::new();
    for (index, role) in roles.iter().enumerate() {
        id::check_spelling("a program's name", role)?;
        ensure!(!roles[..index].contains(role), "{role} is named twice");
        let text =
            if role.starts_with("wrong-") { solution()? } else { form.source(workspace, role)? };
        manifest.declare(form.id, role)?;
        // They are not submitted. A generator needs the `rand` that `cp-jury` has.
        manifest.depend_as(&text, &workspace.offers(None)?)?;
        contents.push((format!("src/bin/{role}.rs"), text));
    }
    Ok(contents)
}
