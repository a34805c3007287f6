//! A personal workspace's copy of cp-kit and cp-jury, and how it takes a newer one.

use crate::cargo::{self, Manifest};
use crate::files::{self, Change};
use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
use serde::{Deserialize, Serialize};
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};
use walkdir::WalkDir;

/// The source files of both crates and the pages of the manual: each one's path, and its text.
pub type KitSources = &'static [(&'static str, &'static str)];

const RECORD: &str = ".cpk/kit.json";

const MANIFESTS: [(&str, &str); 2] = [
    ("crates/cp-jury/Cargo.toml", include_str!("../../templates/workspace/cp-jury.toml")),
    ("crates/cp-kit/Cargo.toml", include_str!("../../templates/workspace/cp-kit.toml")),
];

/// A workspace gets each of these once, and they are the user's from then on.
const FOR_EDITORS: [(&str, &str); 3] = [
    (".vscode/settings.json", include_str!("../../templates/workspace/vscode-settings.json")),
    (".vscode/tasks.json", include_str!("../../templates/workspace/vscode-tasks.json")),
    ("rust-analyzer.toml", include_str!("../../templates/workspace/rust-analyzer.toml")),
];

/// The kit as cpk handed it out. A workspace stores it as the base of three-way merges.
#[derive(Serialize, Deserialize)]
pub(super) struct Kit {
    version: Version,
    files: BTreeMap<String, String>,
    /// Those of [`FOR_EDITORS`] that came with it.
    #[serde(default)]
    settings: BTreeSet<String>,
}

/// What an update does about one file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum KitChange {
    Added,
    Replaced,
    Merged,
    Removed,
    /// The user's file stays, and the new version goes to this path.
    Conflict(String),
    /// An earlier update left the new version at this path, and it is still there.
    Unmerged(String),
    /// The kit dropped a file that the user has edited, so it stays.
    KeptEdited,
    /// The user deleted the file, so it stays deleted.
    KeptDeleted,
    /// The user has their own settings at this path. These are cpk's.
    KeptSettings(&'static str),
}

impl Kit {
    pub(super) fn new(embedded: KitSources) -> Result<Self> {
        let version = env!("CARGO_PKG_VERSION");
        let manifests = MANIFESTS.map(|(path, text)| (path, text.replace("{{version}}", version)));
        let mut files = sources_in(&["crates/cp-jury/src", "crates/cp-kit/src"], embedded)?;
        files.extend(manifests.map(|(path, text)| (path.into(), text)));
        let settings = FOR_EDITORS.iter().map(|it| it.0.into()).collect();
        Ok(Self { version: version.parse().expect("cargo checks the version"), files, settings })
    }

    /// Writes the kit into a new workspace.
    pub(super) fn install(&self, change: &Change, root: &Path) -> Result<()> {
        for (path, text) in
            self.files.iter().map(|(path, text)| (&**path, &**text)).chain(FOR_EDITORS)
        {
            change.create(&root.join(path), text.as_bytes())?;
        }
        self.record(change, root)
    }

    fn record(&self, change: &Change, root: &Path) -> Result<()> {
        change.edit(&root.join(RECORD), &(serde_json::to_string_pretty(self)? + "\n"))
    }

    fn recorded(root: &Path) -> Result<Self> {
        let path = root.join(RECORD);
        let text = files::read_if_there(&path)?.with_context(|| {
            format!("{} is missing: only a kit from `cpk init` can be updated", path.display())
        })?;
        let kit: Self = serde_json::from_str(&text)
            .with_context(|| format!("cannot read {}", path.display()))?;
        for file in kit.files.keys() {
            let plain = Path::new(file).components().all(|c| matches!(c, Component::Normal(_)));
            ensure!(
                plain && file.starts_with("crates/"),
                "{} lists {file:?}, which is not in crates/",
                path.display()
            );
        }
        Ok(kit)
    }
}

/// The pages of the manual.
pub(crate) fn manual(embedded: KitSources) -> Result<Vec<String>> {
    Ok(sources_in(&["docs"], embedded)?.into_values().collect())
}

/// The files that `build.rs` embeds from these `folders`. `cargo cpk` reads them as they are now in
/// the checkout that it was built in.
fn sources_in(folders: &[&str], embedded: KitSources) -> Result<BTreeMap<String, String>> {
    let own = embedded.iter().filter(|(path, _)| folders.iter().any(|it| path.starts_with(it)));
    let mut sources: BTreeMap<_, _> = own.map(|&(path, text)| (path.into(), text.into())).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let in_checkout = folders.iter().filter(|_| cfg!(feature = "kit-from-checkout"));
    for entry in in_checkout.flat_map(|folder| WalkDir::new(root.join(folder))) {
        let path = entry?.into_path();
        let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        if (name.ends_with(".rs") || name.ends_with(".md")) && !name.contains("/.") {
            sources.insert(name, files::read(&path)?);
        }
    }
    Ok(sources)
}

/// Brings the kit in the workspace at `root` up to `sources`, and lists what changes by file.
pub(crate) fn update_kit(
    root: &Path,
    sources: KitSources,
    dry_run: bool,
) -> Result<Vec<(String, KitChange)>> {
    let change = Change::begin(root)?;
    let (old, new) = (Kit::recorded(root)?, Kit::new(sources)?);
    ensure!(
        old.version <= new.version,
        "this workspace has kit {}, which is newer than this cpk's {}",
        old.version,
        new.version
    );
    let (manifest, mut plan) = (Manifest::read(root)?, Vec::new());
    for path in old.files.keys().chain(new.files.keys()).collect::<BTreeSet<_>>() {
        let left = leftovers(root, path)?.into_iter().map(KitChange::Unmerged);
        plan.extend(left.map(|change| (path.clone(), change, String::new())));
        let [base, theirs] = [&old, &new].map(|kit| kit.files.get(path).map(String::as_str));
        if base != theirs {
            let file = root.join(path);
            let ours = files::read_if_there(&file)?;
            let format = |text: &str| cargo::formatted(text, &file, &manifest);
            let beside = files::first_free(&format!("{path}.new"), |it| !root.join(it).exists());
            let step = decide([base, ours.as_deref(), theirs], format, beside);
            plan.extend(step.map(|(change, text)| (path.clone(), change, text)));
        }
    }
    for (path, text) in FOR_EDITORS.into_iter().filter(|it| !old.settings.contains(it.0)) {
        let file = root.join(path);
        let step = match file.symlink_metadata() {
            Err(_) => KitChange::Added,
            Ok(_) if files::read(&file).is_ok_and(|own| own == text) => continue,
            Ok(_) => KitChange::KeptSettings(text),
        };
        plan.push((path.into(), step, text.into()));
    }
    if !dry_run {
        for (path, step, text) in &plan {
            let path = root.join(path);
            match step {
                KitChange::Added | KitChange::Replaced => change.update(&path, text.as_bytes())?,
                KitChange::Merged => change.edit(&path, text)?,
                KitChange::Conflict(beside) => {
                    change.create(&root.join(beside), text.as_bytes())?
                }
                KitChange::Removed => change.remove(&path)?,
                KitChange::Unmerged(_)
                | KitChange::KeptEdited
                | KitChange::KeptDeleted
                | KitChange::KeptSettings(_) => {}
            }
        }
        new.record(&change, root)?;
    }
    change.finish();
    Ok(plan.into_iter().map(|(path, change, _)| (path, change)).collect())
}

/// What to do, and what text to write, for a file that the kit changed from `base` to `theirs`.
/// Formatting is no edit, so texts that differ are compared again after `format`.
fn decide(
    texts: [Option<&str>; 3],
    format: impl Fn(&str) -> Option<String>,
    beside: String,
) -> Option<(KitChange, String)> {
    let [base, ours, theirs] = texts;
    let tidy = LazyCell::new(|| texts.map(|it| it.map(|it| format(it).unwrap_or(it.into()))));
    let is_untouched = ours == base || tidy[1] == tidy[0];
    let change = match (base, ours, theirs) {
        _ if ours == theirs => return None,
        (None, None, _) => KitChange::Added,
        (_, None, _) => KitChange::KeptDeleted,
        (_, _, None) if is_untouched => KitChange::Removed,
        (_, _, None) => KitChange::KeptEdited,
        _ if is_untouched => KitChange::Replaced,
        _ if tidy[1] == tidy[2] => return None,
        _ => match merge(texts).or_else(|| merge(tidy.each_ref().map(Option::as_deref))) {
            Some(merged) => return Some((KitChange::Merged, merged)),
            None => KitChange::Conflict(beside),
        },
    };
    Some((change, theirs.unwrap_or_default().to_owned()))
}

fn merge([base, ours, theirs]: [Option<&str>; 3]) -> Option<String> {
    diffy::merge(base?, ours?, theirs?).ok()
}

/// The new versions of `path` that lie beside it: `PATH.new`, `PATH.new-2` and so on.
fn leftovers(root: &Path, path: &str) -> Result<Vec<String>> {
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    let names = files::entries(&root.join(folder))?.into_iter().map(|it| files::name(&it));
    let left = names.filter(|it| it.strip_prefix(name).is_some_and(|it| it.starts_with(".new")));
    Ok(left.map(|name| format!("{folder}/{name}")).collect())
}
