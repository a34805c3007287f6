//! The solution that `bundle`, or `test` for a file, is asked about.

use crate::scaffold::cargo_compete_judge;
use crate::workspace::{DEFAULT_JUDGE, OnlineJudge, Problem, Workspace};
use anyhow::{Context, Result};
use std::path::PathBuf;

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
            let workspace = Workspace::find()?;
            let problem = workspace.problem(name)?;
            let file = problem.solution(None)?.source.clone();
            return Ok(Self { workspace: Some(workspace), problem: Some(problem), file });
        };
        let real =
            file.canonicalize().with_context(|| format!("cannot read {}", file.display()))?;
        let own = Workspace::holding(&real)?;
        let problem = own
            .as_ref()
            .filter(|it| it.current_id().is_some())
            .map(|it| it.problem(None))
            .transpose()?;
        let workspace = match problem {
            Some(_) => own,
            None => Workspace::holding(&std::env::current_dir()?)?.or(own),
        };
        Ok(Self { workspace, problem, file })
    }

    /// The `chosen` judge, or else the problem's, or else that of the file's contest.
    pub(super) fn online_judge(&self, chosen: Option<&str>) -> Result<OnlineJudge> {
        let own = || match &self.problem {
            Some(problem) => problem.metadata.judge.as_deref(),
            None => cargo_compete_judge(&self.file),
        };
        OnlineJudge::find(self.workspace.as_ref(), chosen.or_else(own).unwrap_or(DEFAULT_JUDGE))
    }
}
