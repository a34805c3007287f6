//! New settings for a problem that exists.

use super::manifest::{ManifestEditor, read_toml};
use crate::cargo::MANIFEST;
use crate::files::Change;
use crate::workspace::{Problem, Settings, Workspace};
use anyhow::Result;

/// Stores `settings` in the manifest of the problem `id`. They may fix settings that conflict.
pub(crate) fn set(workspace: &Workspace, id: &str, settings: &Settings) -> Result<Problem> {
    let change = Change::begin(workspace.root())?;
    let problem = write(&change, workspace, id, settings)?;
    change.finish();
    Ok(problem)
}

pub(super) fn write(
    change: &Change,
    workspace: &Workspace,
    id: &str,
    settings: &Settings,
) -> Result<Problem> {
    let old = Problem::read_unchecked(workspace, id)?;
    let new = old.clone().with(settings)?;
    let path = old.dir.join(MANIFEST);
    let mut manifest = ManifestEditor::new(workspace, read_toml(&path)?)?;
    if let Some(judge) = &settings.judge {
        manifest.take_edition(&workspace.online_judge(judge)?)?;
    }
    manifest.store(&old.metadata, &new.metadata)?;
    change.edit(&path, &manifest.text())?;
    Ok(new)
}
