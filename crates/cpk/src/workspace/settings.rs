//! Changes to a problem's metadata, for one run or for good.

use super::{Compare, Convention, Metadata, TypedCommand};
use anyhow::{Result, ensure};

/// What is `None` stays as it is.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub(crate) title: Option<String>,
    pub(crate) url: Option<String>,
    pub(crate) judge: Option<String>,
    pub(crate) time_limit_ms: Option<u64>,
    pub(crate) memory_limit_mib: Option<u64>,
    /// Starts the rule afresh, before the fields below add to it.
    pub(crate) restart: Option<Compare>,
    pub(crate) many_answers: bool,
    pub(crate) tolerance: Option<f64>,
    pub(crate) ignore_case: Option<bool>,
    pub(crate) checker: Option<TypedCommand>,
    pub(crate) interactor: Option<TypedCommand>,
    pub(crate) convention: Option<Convention>,
    /// `Some(None)` goes back to stdin.
    pub(crate) input_file: Option<Option<String>>,
    /// `Some(None)` goes back to stdout.
    pub(crate) output_file: Option<Option<String>>,
}

impl Settings {
    /// Whether another output may be right under these settings than without them.
    pub(crate) fn changes_rule(&self) -> bool {
        self.restart.is_some()
            || self.many_answers
            || self.tolerance.is_some()
            || self.ignore_case.is_some()
            || self.checker.is_some()
            || self.interactor.is_some()
    }

    pub(crate) fn apply(&self, old: &Metadata) -> Result<Metadata> {
        let mut new = Metadata {
            title: self.title.clone().or(old.title.clone()),
            url: self.url.clone().or(old.url.clone()),
            judge: self.judge.clone().or(old.judge.clone()),
            time_limit_ms: self.time_limit_ms.unwrap_or(old.time_limit_ms),
            memory_limit_mib: self.memory_limit_mib.unwrap_or(old.memory_limit_mib),
            ..old.clone()
        };
        if let Some(compare) = self.restart {
            new.judge_by(compare);
            new.ignore_case = None;
        }
        for (option, is_given) in [
            ("--many-answers", self.many_answers),
            ("--float", self.tolerance.is_some()),
            ("--ignore-case", self.ignore_case == Some(true)),
        ] {
            ensure!(
                !(is_given && new.is_interactive()),
                "{option} does not apply to an interactive problem; --tokens makes it non-interactive"
            );
        }
        let compares_nothing = matches!(new.compare, Compare::Checker | Compare::ManyAnswers);
        if self.many_answers {
            new.judge_by(Compare::ManyAnswers);
        } else if self.tolerance.is_some() {
            new.judge_by(Compare::Float);
            new.tolerance = self.tolerance;
        } else if self.ignore_case == Some(true) && compares_nothing {
            new.judge_by(Compare::Tokens);
        }
        if let Some(interactor) = &self.interactor {
            new.add_interactor(Some(interactor.clone()));
        }
        if let Some(checker) = &self.checker {
            new.add_checker(Some(checker.clone()));
        }
        new.ignore_case = self.ignore_case.or(new.ignore_case);
        new.convention = self.convention.or(new.convention);
        new.input_file = self.input_file.clone().unwrap_or(new.input_file);
        new.output_file = self.output_file.clone().unwrap_or(new.output_file);
        new.validate()?;
        Ok(new)
    }
}

impl Metadata {
    /// Drops what belongs to the rule so far.
    fn judge_by(&mut self, compare: Compare) {
        self.compare = compare;
        (self.tolerance, self.checker, self.interactor, self.convention) = (None, None, None, None);
    }

    /// Without a `command`, it is the problem's own program. An interactive problem stays one, and
    /// the checker reads what its interactor writes.
    pub(crate) fn add_checker(&mut self, command: Option<TypedCommand>) {
        if !self.is_interactive() {
            self.judge_by(Compare::Checker);
        }
        self.checker = command;
    }

    /// Without a `command`, it is the problem's own program. A checker stays.
    pub(crate) fn add_interactor(&mut self, command: Option<TypedCommand>) {
        let checker = self.checker.take();
        self.judge_by(Compare::Interactive);
        (self.checker, self.interactor) = (checker, command);
        (self.input_file, self.output_file) = (None, None);
    }
}
