//! Which crate a name means, in code whose manifest does not say.

use super::judges::{JudgeCrate, OnlineJudge};
use super::manifest::Manifest;
use serde_json::Value;
use std::collections::HashSet;

/// A crate that code gets by naming it.
pub(crate) struct Offer {
    /// Its key in a table of dependencies.
    pub(crate) package: String,
    /// The name that code uses.
    pub(crate) name: String,
    /// If false, `name` is made from the key, and only cargo can tell whether that is right.
    pub(super) is_name_sure: bool,
    /// Its entry in that table, with an absolute path if it has one.
    pub(crate) entry: Value,
    /// Whether it is the entry in `[workspace.dependencies]`.
    pub(crate) is_shared: bool,
}

impl Offer {
    /// The entries of `[workspace.dependencies]`.
    pub(crate) fn shared(root: &Manifest) -> Vec<Self> {
        let offers = root.shared_dependencies().into_iter().map(|(package, entry)| {
            let on_disk =
                || Some(Manifest::read(entry["path"].as_str()?.as_ref()).ok()?.library()?.0);
            let name = if entry["package"].is_string() { Some(package.clone()) } else { on_disk() };
            Self { is_shared: true, ..Self::new(&package, name, entry) }
        });
        offers.collect()
    }

    pub(super) fn new(package: &str, name: Option<String>, entry: Value) -> Self {
        let is_name_sure = name.is_some();
        let name = name.as_deref().unwrap_or(package).replace('-', "_");
        Self { package: package.into(), name, is_name_sure, entry, is_shared: false }
    }

    /// Such as `0.9.2`.
    pub(crate) fn version(&self) -> Option<&str> {
        Some(self.entry["version"].as_str()?.trim_start_matches('=')).filter(|&it| it != "*")
    }

    /// Whether a new problem lists it for the editor: the workspace has it, and it works on any
    /// judge.
    pub(crate) fn is_for_editors(&self) -> bool {
        self.is_shared && OnlineJudge::inlinable().any(|(package, _)| *package == self.package)
    }

    /// Whether it is another version than the judge's. A copy on disk or from git is not: it is
    /// there to be used in place of the judge's.
    fn differs_from(&self, judges: &JudgeCrate) -> bool {
        let versions = self.version().zip(judges.version.as_deref());
        self.entry["path"].is_null() && versions.is_some_and(|(own, it)| !own.starts_with(it))
    }
}

/// All that code may name: the workspace's `own` crates, the judge's, and those that can be inlined
/// for any judge. Of two with the same name the earlier counts, but at the judge's version.
/// A program that is not submitted has no `judge`.
pub(crate) fn offers(own: Vec<Offer>, judge: Option<&OnlineJudge>) -> Vec<Offer> {
    let mut all = own;
    let judges = judge.into_iter().flat_map(|judge| &judge.crates).map(|it| (it, true));
    for ((package, known), is_judges) in
        judges.chain(OnlineJudge::inlinable().map(|it| (it, false)))
    {
        let pinned = Offer::new(package, Some(known.crate_name(package)), known.entry());
        match all.iter_mut().find(|it| it.package == *package) {
            Some(own) if is_judges && own.differs_from(known) => *own = pinned,
            Some(own) if !own.is_name_sure => (own.name, own.is_name_sure) = (pinned.name, true),
            Some(_) => {}
            None => all.push(pinned),
        }
    }
    let mut names = HashSet::new();
    all.retain(|offer| names.insert(offer.name.clone()));
    all.sort_by(|a, b| a.package.cmp(&b.package));
    all
}
