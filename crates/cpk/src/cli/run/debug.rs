//! `cpk run --debugger`

use crate::cargo::Way;
use crate::judge::{Executable, Limits, NamedFiles, Text};
use crate::outcome::Outcome;
use crate::workspace::{Case, Problem, Program, Workspace};
use anyhow::{Result, ensure};

/// Without a `case`, the solution reads the terminal.
pub(super) fn debug(
    workspace: &Workspace,
    problem: &Problem,
    program: &Program,
    case: Option<&Case>,
    debugger: Option<&str>,
) -> Result<Outcome> {
    let Problem { id, metadata, .. } = problem;
    ensure!(
        case.is_none() || !metadata.is_interactive(),
        "the interactor does not run beside a debugger; type its replies with `cpk run {id} - --debugger`"
    );
    let judge = workspace.online_judge(metadata.judge_name())?;
    let build = crate::cli::build(workspace, &[program], Way::Debug)?;
    let mut solution =
        Executable::built(&build, program)?.with_stack_of(&judge, metadata.memory_limit_mib);
    let (files, input) =
        (NamedFiles::of(metadata), case.map(|it| Text::load(&it.input)).transpose()?);
    let folder = files.run_folder(input.as_ref())?;
    if let Some(folder) = &folder {
        solution = folder.enter(&solution)?;
    }
    let stdin = input.as_ref().filter(|_| files.input.is_none());
    solution.debug(debugger, stdin, Limits::of(metadata))?;
    Ok(Outcome::Passed)
}
