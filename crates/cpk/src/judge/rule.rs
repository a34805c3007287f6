//! What decides whether an output is right.

use super::interact::Interaction;
use super::referee::Referee;
use super::{Comparison, Executable};
use crate::workspace::{Compare, Convention, Metadata, TypedCommand};
use anyhow::{Context, Result};
use std::path::Path;

#[derive(Clone, Debug)]
pub(super) enum Rule {
    Compare(Comparison),
    ManyAnswers,
    Checker(Referee),
    Interactor(Interaction),
}

impl Rule {
    /// `checker` and `interactor` are the problem's own programs, and `root` is its workspace's.
    pub(super) fn new(
        metadata: &Metadata,
        root: &Path,
        checker: Option<Executable>,
        interactor: Option<Executable>,
    ) -> Result<Self> {
        let referee =
            |role, own: Option<Executable>, command: &Option<TypedCommand>| -> Result<_> {
                let Some(command) = command else {
                    let convention = metadata.convention.or(Some(Convention::Testlib));
                    return Ok(own.map(|own| Referee::new(role, own, convention)));
                };
                let program = Executable::referee(command.line(), &command.folder(root))?;
                Ok(Some(Referee::new(role, program, metadata.convention)))
            };
        let checker = referee("checker", checker, &metadata.checker)?;
        let interactor = referee("interactor", interactor, &metadata.interactor)?;
        Ok(match metadata.compare {
            Compare::Tokens | Compare::Exact | Compare::Float => Self::Compare(Comparison {
                by_lines: metadata.compare == Compare::Exact,
                ignores_case: metadata.ignores_case(),
                tolerance: metadata.tolerance,
            }),
            Compare::ManyAnswers => Self::ManyAnswers,
            Compare::Checker => Self::Checker(checker.context("there is no checker")?),
            Compare::Interactive => Self::Interactor(Interaction {
                interactor: interactor.context("there is no interactor")?,
                checker,
                is_own: metadata.interactor.is_none(),
            }),
        })
    }
}
