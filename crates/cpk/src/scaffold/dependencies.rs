//! Gives a problem the crates that its code names.

use super::manifest::{ManifestEditor, read_toml};
use crate::cargo::{self, Build, MANIFEST, Offer, OnlineJudge};
use crate::files::Change;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result};

/// The crates that the problem's code seems to name and its manifest lacks. Only the compiler can
/// tell whether the code gets such a name from somewhere else.
pub(crate) fn lacking_crates(workspace: &Workspace, problem: &Problem) -> Result<Vec<Offer>> {
    let name = problem.metadata.judge_name();
    // A mistake in the workspace's judges stops `bundle` and `new`, not a test.
    let judge = workspace.online_judge(name).or_else(|_| OnlineJudge::find(None, name));
    let manifest = ManifestEditor::new(workspace, read_toml(&problem.dir.join(MANIFEST))?)?;
    let (mut offers, files) = (workspace.offers(judge.ok().as_ref())?, problem.crate_names());
    offers.retain(|it| files.iter().any(|(_, file)| file.names(&it.name)) && !manifest.has(it));
    Ok(offers)
}

/// Adds those [`lacking_crates`] that the compiler missed in `build`, and returns each with its
/// version. If cargo cannot resolve the workspace with them, the manifest stays as it was.
pub(crate) fn add_missed_crates(
    workspace: &Workspace,
    id: &str,
    build: &Build,
) -> Result<Vec<String>> {
    let change = Change::begin(workspace.root())?;
    let problem = Problem::read(workspace, id)?;
    let errors = || problem.programs.iter().filter_map(|it| build.binary(&it.binary).err());
    let mut missed = lacking_crates(workspace, &problem)?;
    missed.retain(|offer| errors().any(|it| it.misses(&offer.name)));
    if missed.is_empty() {
        return Ok(Vec::new());
    }
    let path = problem.dir.join(MANIFEST);
    let mut manifest = ManifestEditor::new(workspace, read_toml(&path)?)?;
    let mut add = |is_exact| -> Result<bool> {
        missed.iter().try_for_each(|offer| manifest.depend_on(offer, is_exact))?;
        change.edit(&path, &manifest.text())?;
        cargo::update_lock_file(workspace.root()).map(|()| is_exact)
    };
    // A workspace holds one of all compatible versions; another member may need a later one.
    let is_exact = add(true).or_else(|error| add(false).map_err(|_| error)).with_context(|| {
        let packages: Vec<_> = missed.iter().map(|offer| offer.package.as_str()).collect();
        format!("cannot add {} to {}", packages.join(", "), path.display())
    })?;
    change.finish();
    let described = missed.iter().map(|offer| {
        let bound = if is_exact || offer.is_shared { "" } else { " or later" };
        let version = offer.version().map(|it| format!(" {it}{bound}"));
        offer.package.clone() + &version.unwrap_or_default()
    });
    Ok(described.collect())
}
