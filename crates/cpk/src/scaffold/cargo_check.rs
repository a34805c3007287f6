//! Whether cargo accepts a new problem. Over one manifest that it does not, it refuses the whole
//! workspace.

use super::manifest::read_toml;
use crate::workspace::{MANIFEST, Workspace, cargo};
use anyhow::Result;
use std::fs;
use std::path::Path;
use toml_edit::{DocumentMut, Item, TableLike};

const AREAS: [&str; 2] = ["crates", "problems"];

/// Why cargo cannot read the manifest in `dir`. It fetches and writes nothing to find out, but
/// reads every member's manifest.
pub(super) fn complaint(workspace: &Workspace, dir: &Path) -> Option<String> {
    let mut cargo = cargo::command(workspace.root()).ok()?;
    cargo.args(["metadata", "--format-version=1", "--no-deps", "--manifest-path"]);
    let output = cargo::output(cargo.arg(dir.join(MANIFEST))).ok()?;
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into())
}

/// Whether a problem `id` from `template` needs no [`complaint`]: the template and the list of
/// members hold only what cpk itself writes, and no package can have that name.
pub(super) fn is_routine(workspace: &Workspace, id: &str, template: &DocumentMut) -> Result<bool> {
    let root = read_toml(&workspace.root().join(MANIFEST))?;
    let setting = |key: &str| root.get("workspace")?.get(key);
    let members = setting("members").and_then(Item::as_array).into_iter().flatten();
    let members: Vec<_> = members.map(|member| member.as_str()?.strip_suffix("/*")).collect();
    let is_inherited = |(name, entry): (&str, &Item)| {
        has_only(entry, &["workspace"])
            && entry.get("workspace").and_then(Item::as_bool) == Some(true)
            && setting("dependencies").is_some_and(|shared| shared.get(name).is_some())
    };
    let inherits_all = |table: &dyn TableLike| table.iter().all(is_inherited);
    Ok(members == AREAS.map(Some)
        && setting("exclude").is_none()
        && has_only(template.as_item(), &["package", "dependencies"])
        && template.get("package").is_none_or(|it| has_only(it, &["name", "edition", "metadata"]))
        && template.get("dependencies").and_then(Item::as_table_like).is_some_and(inherits_all)
        && !is_mentioned(workspace.root(), id))
}

fn has_only(item: &Item, keys: &[&str]) -> bool {
    item.as_table_like().is_some_and(|table| table.iter().all(|(key, _)| keys.contains(&key)))
}

/// Whether a member's manifest or the lock file holds `id` anywhere.
fn is_mentioned(root: &Path, id: &str) -> bool {
    let members = AREAS.iter().flat_map(|area| fs::read_dir(root.join(area))).flatten().flatten();
    let mut paths = members.map(|it| it.path().join(MANIFEST)).chain([root.join("Cargo.lock")]);
    paths.any(|path| fs::read_to_string(path).is_ok_and(|text| text.contains(id)))
}
