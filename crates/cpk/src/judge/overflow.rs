//! After a wrong answer or a crash, running the case again with overflow checks.

use super::{Executable, Grader, Judged, Text};
use crate::cargo::Way;
use crate::workspace::{Program, Workspace};
use anyhow::Result;

/// So many failed cases of one program are run again.
const MOST_CASES: usize = 5;

/// A panic, as a Rust program reports it.
#[derive(PartialEq)]
pub(crate) struct Panic {
    /// Such as `src/main.rs:7:13`.
    pub(crate) place: String,
    pub(crate) message: String,
}

impl Panic {
    fn in_stderr(stderr: &Text) -> Result<Option<Self>> {
        let words = stderr.tail(1 << 16)?;
        let mut lines = words.split_once(" panicked at ").map_or("", |(_, rest)| rest).lines();
        Ok(lines.next().zip(lines.next()).map(|(place, message)| Self {
            place: place.trim_end_matches(':').into(),
            message: message.into(),
        }))
    }
}

/// The failed cases of one program in which an overflow may be at work.
pub(crate) struct Suspect {
    grader: Grader,
    /// By name.
    failures: Vec<(String, Judged)>,
    /// The seed of its round, in a stress run.
    pub(crate) seed: Option<u64>,
}

impl Suspect {
    /// `results` are those that `grader` gave, each after its case's name.
    pub(crate) fn new<'a>(
        grader: &Grader,
        results: impl IntoIterator<Item = (&'a str, &'a Judged)>,
    ) -> Self {
        let mut suspect = Self { grader: grader.clone(), failures: Vec::new(), seed: None };
        // The checks take time.
        suspect.grader.limits.time *= 2;
        results.into_iter().for_each(|(name, judged)| suspect.add(name, judged));
        suspect
    }

    pub(crate) fn add(&mut self, name: &str, judged: &Judged) {
        if judged.may_have_overflowed() && self.failures.len() < MOST_CASES {
            self.failures.push((name.into(), judged.clone()));
        }
    }

    /// The first case on which the program has a new panic, once `build` gave it overflow checks.
    pub(crate) fn overflow(
        &self,
        build: impl FnOnce() -> Result<Executable>,
    ) -> Result<Option<(String, Panic)>> {
        if self.failures.is_empty() {
            return Ok(None);
        }
        let checked = build()?;
        let checked = self.seed.map(|seed| checked.seeded(seed)).unwrap_or(checked);
        for (name, failed) in &self.failures {
            let again = self.grader.judge(&checked, &failed.input, failed.expected.as_ref())?;
            let known = Panic::in_stderr(&failed.run.stderr)?;
            let panic = Panic::in_stderr(&again.run.stderr)?;
            if let Some(panic) = panic.filter(|it| Some(it) != known.as_ref()) {
                return Ok(Some((name.clone(), panic)));
            }
        }
        Ok(None)
    }
}

/// [`Suspect::overflow`] for problems' programs, which are all built with one call of cargo.
pub(crate) fn overflows(
    workspace: &Workspace,
    all: &[(&Program, &Suspect)],
) -> Result<Vec<(String, Panic)>> {
    let failed = all.iter().filter(|(_, suspect)| !suspect.failures.is_empty());
    let build = workspace.build(&Vec::from_iter(failed.map(|it| it.0)), Way::OverflowChecks)?;
    let found =
        all.iter().map(|(program, it)| it.overflow(|| Ok(Executable::built(&build, program)?)));
    found.filter_map(Result::transpose).collect()
}
