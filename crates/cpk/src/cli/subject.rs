//! The solution that `bundle`, or `test` for a file, is asked about.

use crate::cargo::{DEFAULT_JUDGE, OnlineJudge};
use crate::scaffold::cargo_compete_judge;
use crate::workspace::{Problem, Workspace};
use crate::{files, report};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// The file to bundle, and where it belongs.
pub(super) struct Subject {
    pub(super) workspace: Option<Workspace>,
    pub(super) problem: Option<Problem>,
    pub(super) file: PathBuf,
}

impl Subject {
    /// A problem's file belongs to that problem's workspace. Any other has the workspace of the
    /// current folder, or else its own, if any.
    pub(super) fn find(name: Option<&str>) -> Result<Self> {
        let Some(file) = name.filter(|name| name.ends_with(".rs")).map(PathBuf::from) else {
            let (workspace, problem) = Workspace::problem(name)?;
            return Self::solution_of(workspace, problem);
        };
        let real =
            file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
        // A file needs no workspace, so one that cannot be read does not stop it.
        let mut trouble = None;
        let mut holding =
            |it: &Path| Workspace::holding(it).map_err(|it| trouble = Some(it)).ok()?;
        let own = holding(&real);
        let problem =
            own.as_ref().and_then(|it| Some(Problem::read(it, &it.current_id()?))).transpose()?;
        let workspace = match problem {
            Some(_) => own,
            None => holding(&std::env::current_dir()?).or(own),
        };
        trouble.inspect(|error| report::warning(&format!("{error:#}")));
        Ok(Self { workspace, problem, file })
    }

    pub(super) fn solution_of(workspace: Workspace, problem: Problem) -> Result<Self> {
        let file = problem.solution(None)?.source.clone();
        Ok(Self { workspace: Some(workspace), problem: Some(problem), file })
    }

    /// The problem whose cases it must pass. Another of a problem's files has its judge, but need not.
    pub(super) fn solved_problem(&self) -> Option<&Problem> {
        let is_it = |it: &&Problem| {
            it.solution(None).is_ok_and(|it| files::is_same(&it.source, &self.file))
        };
        self.problem.as_ref().filter(is_it)
    }

    /// The `chosen` judge, or else the problem's, or else that of the file's contest.
    pub(super) fn online_judge(&self, chosen: Option<&str>) -> Result<OnlineJudge> {
        let own = || match &self.problem {
            Some(problem) => problem.metadata.judge.as_deref(),
            None => cargo_compete_judge(&self.file),
        };
        let root = self.workspace.as_ref().map(Workspace::manifest).transpose()?;
        OnlineJudge::find(root.as_ref(), chosen.or_else(own).unwrap_or(DEFAULT_JUDGE))
    }
}
