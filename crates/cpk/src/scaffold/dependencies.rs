//! Gives a problem the crates that its code names.

use super::manifest::{ManifestEditor, inherited, read_toml};
use crate::files::Change;
use crate::syntax::CrateNames;
use crate::workspace::{
    DEFAULT_JUDGE, JudgeCrate, MANIFEST, OnlineJudge, Problem, Workspace, cargo,
};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use toml_edit::{Array, InlineTable, Item, Value};

/// The crates that a workspace's problems get by naming them.
pub(crate) struct Offers<'a> {
    workspace: &'a Workspace,
    judges: BTreeMap<String, OnlineJudge>,
    inlinable: BTreeMap<String, JudgeCrate>,
    /// The keys of `[workspace.dependencies]`, each with its version if it has one.
    shared: BTreeMap<String, Option<String>>,
}

/// One crate for one problem.
pub(crate) struct Offer {
    pub(crate) package: String,
    /// The name that code uses.
    pub(super) name: String,
    /// The judge's version, unless the workspace's entry serves.
    pub(crate) pinned: Option<JudgeCrate>,
}

impl Offer {
    pub(super) fn is_shared(&self) -> bool {
        self.pinned.is_none()
    }

    /// Its entry in a manifest; unless `is_exact`, later compatible versions do too.
    pub(super) fn entry(&self, is_exact: bool) -> Value {
        let Some(pinned) = &self.pinned else { return inherited() };
        let requirement = pinned.requirement();
        let version = if is_exact { &requirement } else { requirement.trim_start_matches('=') };
        if pinned.features.is_empty() {
            return version.into();
        }
        let features = Value::from(Array::from_iter(&pinned.features));
        InlineTable::from_iter([("version", version.into()), ("features", features)]).into()
    }
}

impl<'a> Offers<'a> {
    pub(crate) fn of(workspace: &'a Workspace) -> Result<Self> {
        let root = read_toml(&workspace.root().join(MANIFEST))?;
        let shared = root.get("workspace").and_then(|it| it.get("dependencies")?.as_table_like());
        let version =
            |entry: &Item| entry.get("version").unwrap_or(entry).as_str().map(String::from);
        let shared = shared.into_iter().flat_map(|it| it.iter());
        Ok(Self {
            workspace,
            // A mistake in the workspace's judges stops `bundle` and `new`, not a test.
            judges: OnlineJudge::all(Some(workspace)).or_else(|_| OnlineJudge::all(None))?,
            inlinable: OnlineJudge::inlinable_crates()?,
            shared: shared.map(|(key, entry)| (key.into(), version(entry))).collect(),
        })
    }

    /// The judge's crates, the workspace's, and those that can be inlined for any judge.
    pub(crate) fn for_judge(&self, judge: Option<&str>) -> Vec<Offer> {
        self.with(self.judges.get(judge.unwrap_or(DEFAULT_JUDGE)).map(|judge| &judge.crates))
    }

    /// Those for a program that is not submitted. A generator needs the `rand` that `cp-jury` has.
    pub(super) fn for_helpers(&self) -> Vec<Offer> {
        self.with(None)
    }

    fn with(&self, own: Option<&BTreeMap<String, JudgeCrate>>) -> Vec<Offer> {
        let mut packages: Vec<_> = own.into_iter().flat_map(BTreeMap::keys).collect();
        packages.extend(self.inlinable.keys().chain(self.shared.keys()));
        packages.sort();
        packages.dedup();
        let offers = packages.into_iter().map(|package| {
            let judges = own.and_then(|crates| crates.get(package));
            let known = judges.or(self.inlinable.get(package));
            // A copy on disk or from git is there to be used in place of the judge's.
            let serves = self.shared.get(package).is_some_and(|shared| {
                let wanted = judges.and_then(|it| it.version.as_deref());
                shared
                    .as_deref()
                    .zip(wanted)
                    .is_none_or(|(a, b)| a.trim_start_matches('=').starts_with(b))
            });
            Offer {
                package: package.clone(),
                name: known.map_or_else(|| package.replace('-', "_"), |it| it.crate_name(package)),
                pinned: known.filter(|_| !serves).cloned(),
            }
        });
        offers.collect()
    }

    /// Adds what the problem's code names and its manifest lacks. Returns each with its version.
    /// If cargo cannot resolve the workspace with them, the manifest stays as it was.
    pub(crate) fn add_named(&self, problem: &Problem) -> Result<Vec<String>> {
        let path = problem.dir.join(MANIFEST);
        let files: Vec<CrateNames> = problem.crate_names().into_iter().map(|it| it.1).collect();
        let lacking = || -> Result<_> {
            let manifest = ManifestEditor::new(self.workspace, read_toml(&path)?)?;
            let mut missing = self.for_judge(problem.metadata.judge.as_deref());
            missing.retain(|it| files.iter().any(|file| file.names(&it.name)) && !manifest.has(it));
            Ok((manifest, missing))
        };
        // Most builds add nothing, and need not wait for the lock.
        if lacking()?.1.is_empty() {
            return Ok(Vec::new());
        }
        let change = Change::begin(self.workspace.root())?;
        let (mut manifest, missing) = lacking()?;
        let mut add = |is_exact| -> Result<()> {
            missing.iter().try_for_each(|offer| manifest.depend_on(offer, is_exact))?;
            change.edit(&path, &manifest.text())?;
            cargo::offline_first(self.workspace.root(), |mut cargo| {
                cargo::run(cargo.args(["update", "--workspace"])).map(drop)
            })
        };
        // A workspace holds one of all compatible versions; another member may need a later one.
        let added = add(true)
            .map(|()| "")
            .or_else(|error| add(false).map(|()| " or later").map_err(|_| error));
        let bound = added.with_context(|| {
            let packages: Vec<_> = missing.iter().map(|offer| offer.package.as_str()).collect();
            format!("cannot add {} to {}", packages.join(", "), path.display())
        })?;
        change.finish();
        let described = missing.iter().map(|Offer { package, pinned, .. }| match pinned {
            Some(JudgeCrate { version: Some(version), .. }) => {
                format!("{package} {version}{bound}")
            }
            _ => match self.shared.get(package) {
                Some(Some(version)) => format!("{package} {}", version.trim_start_matches('=')),
                _ => package.clone(),
            },
        });
        Ok(described.collect())
    }
}
