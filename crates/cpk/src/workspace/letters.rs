//! Which problems the letters `a`, `b`, … stand for.

use super::Workspace;
use crate::files::{self, Change};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

const FILE: &str = ".cpk/contest.json";
/// A contest counts as running for this long after the last save of one of its solutions.
const LONGEST_CONTEST: Duration = Duration::from_secs(5 * 60 * 60);

#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Letters {
    #[serde(flatten)]
    current: Contest,
    /// One problem from elsewhere. It is for practice, unless a second one of its contest follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Contest>,
}

#[derive(Default, Deserialize, Serialize)]
struct Contest {
    /// Tells it from other contests.
    contest: String,
    /// Ids by label, such as `a` or `c2`.
    problems: BTreeMap<String, String>,
}

/// A problem's place in its contest.
pub(crate) struct Seat {
    pub(crate) contest: String,
    pub(crate) labels: Vec<String>,
    /// Whether it was imported together with the rest of the contest.
    pub(crate) is_with_others: bool,
}

impl Letters {
    pub(super) fn of(workspace: &Workspace) -> Result<Self> {
        let path = workspace.root.join(FILE);
        let Some(text) = files::read_if_there(&path)? else { return Ok(Self::default()) };
        serde_json::from_str(&text).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Ids by label.
    pub(super) fn problems(self) -> BTreeMap<String, String> {
        self.other.into_iter().chain([self.current]).flat_map(|it| it.problems).collect()
    }

    /// Notes that the problem `id` was imported. Returns the problem that keeps its label, if
    /// another one does.
    pub(crate) fn record(
        change: &Change,
        workspace: &Workspace,
        seat: &Seat,
        id: &str,
    ) -> Result<Option<String>> {
        let letters = Self::of(workspace).unwrap_or_default().with(workspace, seat, id);
        change
            .edit(&workspace.root.join(FILE), &(serde_json::to_string_pretty(&letters)? + "\n"))?;
        let mut problems = letters.problems();
        let mut owners = seat.labels.iter().filter_map(|it| problems.remove(&it.to_lowercase()));
        Ok(owners.find(|owner| owner != id))
    }

    fn with(self, workspace: &Workspace, seat: &Seat, id: &str) -> Self {
        let (known, mut others): (Vec<_>, Vec<_>) =
            [self.current].into_iter().chain(self.other).partition(|it| it.contest == seat.contest);
        let new = Contest { contest: seat.contest.clone(), ..Contest::default() };
        let mut own = known.into_iter().next().unwrap_or(new);
        own.problems.extend(seat.labels.iter().map(|label| (label.to_lowercase(), id.into())));
        others.retain(|it| !seat.is_with_others && own.size() == 1 && it.is_running(workspace));
        match others.into_iter().next() {
            Some(running) if running.size() > 1 => Self { current: running, other: Some(own) },
            other => Self { current: own, other },
        }
    }
}

impl Contest {
    fn size(&self) -> usize {
        BTreeSet::from_iter(self.problems.values()).len()
    }

    fn is_running(&self, workspace: &Workspace) -> bool {
        let mut saves = self.problems.values().filter_map(|id| workspace.saved_at(id));
        saves.any(|time| time.elapsed().unwrap_or_default() < LONGEST_CONTEST)
    }
}
