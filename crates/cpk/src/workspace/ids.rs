//! From what a user types to a problem's id.

use super::Workspace;
use crate::files::{self, Change};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The contest that was imported last.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct LastContest {
    /// Tells it from other contests.
    contest: String,
    /// Ids by label, such as `a` or `c2`.
    problems: BTreeMap<String, String>,
}

impl LastContest {
    const FILE: &str = ".cpk/contest.json";

    fn of(workspace: &Workspace) -> Result<Self> {
        let path = workspace.root.join(Self::FILE);
        let Some(text) = files::read_if_there(&path)? else { return Ok(Self::default()) };
        serde_json::from_str(&text).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Makes `contest` the last one, in which the problem `id` has these labels.
    pub(crate) fn record(
        change: &Change,
        workspace: &Workspace,
        contest: &str,
        labels: &[String],
        id: &str,
    ) -> Result<()> {
        let known = Self::of(workspace).ok().filter(|last| last.contest == contest);
        let mut last = known.unwrap_or(Self { contest: contest.into(), ..Self::default() });
        last.problems.extend(labels.iter().map(|label| (label.to_lowercase(), id.into())));
        change
            .edit(&workspace.root.join(Self::FILE), &(serde_json::to_string_pretty(&last)? + "\n"))
    }
}

impl Workspace {
    /// The id that `name` stands for; for `None`, that of the current folder.
    ///
    /// An id or a unique prefix of one comes first, then a label of the last contest, then any part
    /// of an id in any letter case.
    pub(crate) fn resolve(&self, name: Option<&str>) -> Result<String> {
        let Some(name) = name.filter(|&name| name != ".") else {
            return self.current_id().context("name a problem, or run this inside its folder");
        };
        // Shells complete an id to `problems/<id>/`, or to `.\problems\<id>\` on Windows.
        let path = name.replace('\\', "/");
        let name = path.trim_end_matches('/').trim_start_matches("./");
        let name = name.trim_start_matches("problems/");
        ensure!(!name.is_empty(), "name a problem; `cpk list` shows them");
        let (ids, lower) = (self.ids()?, name.to_lowercase());
        let matching =
            |test: &dyn Fn(&str) -> bool| Vec::from_iter(ids.iter().filter(|id| test(id)).cloned());

        for found in [matching(&|id| id == name), matching(&|id| id.starts_with(name))] {
            if let [id] = &found[..] {
                return Ok(id.clone());
            }
        }
        if let Some(id) = self.labelled(&lower, &ids)? {
            return Ok(id);
        }
        let candidates = [
            matching(&|id| id.to_lowercase() == lower),
            matching(&|id| id.to_lowercase().starts_with(&lower)),
            matching(&|id| id.to_lowercase().contains(&lower)),
        ];
        match &candidates.into_iter().find(|found| !found.is_empty()).unwrap_or_default()[..] {
            [id] => Ok(id.clone()),
            [] => {
                bail!("no problem's id starts with {name:?} or contains it; `cpk list` shows them")
            }
            found => bail!("{name:?} could be any of {}", found.join(", ")),
        }
    }

    /// The last contest's problem with this label. A letter that the contest lacks is an error,
    /// since nearly any id holds it.
    fn labelled(&self, label: &str, ids: &[String]) -> Result<Option<String>> {
        let mut problems = LastContest::of(self)?.problems;
        problems.retain(|_, id| ids.contains(id));
        let is_letter = matches!(label.as_bytes(), [b'a'..=b'z']);
        ensure!(
            !is_letter || problems.is_empty() || problems.contains_key(label),
            "the contest imported last has no problem {label} here; it has {}",
            Vec::from_iter(problems.into_keys()).join(", ")
        );
        Ok(problems.remove(label))
    }
}
