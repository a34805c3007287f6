//! After a wrong answer or a crash, looking for an overflow.

use crate::judge::{Executable, Grader, Judged, Panic};
use crate::report::{self, Progress, hints};
use crate::workspace::{Profile, Program, Workspace};
use anyhow::Result;

/// So many failed cases of one program are run again.
const MOST_CASES: usize = 5;

/// The failed cases of one program in which an overflow may be at work, by name.
#[derive(Default)]
pub(super) struct Failures(Vec<(String, Judged)>);

impl Failures {
    pub(super) fn add(&mut self, name: &str, judged: &Judged) {
        if judged.may_have_overflowed() && self.0.len() < MOST_CASES {
            self.0.push((name.into(), judged.clone()));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first case on which `checked`, a build with overflow checks, panics anew.
    pub(super) fn first_panic(
        &self,
        grader: &Grader,
        checked: &Executable,
    ) -> Result<Option<(&str, Panic)>> {
        for (name, judged) in &self.0 {
            if let Some(panic) = grader.new_panic(checked, judged)? {
                return Ok(Some((name, panic)));
            }
        }
        Ok(None)
    }
}

/// A problem's program that failed.
pub(super) struct Suspect<'a> {
    pub(super) program: &'a Program,
    pub(super) grader: &'a Grader,
    pub(super) failures: &'a Failures,
    /// The seed of its round, in a stress run.
    pub(super) seed: Option<u64>,
}

/// A hint for each of the `suspects` that overflows. They are all built with one call of cargo.
pub(super) fn explain(workspace: &Workspace, suspects: &[Suspect]) -> String {
    let suspects: Vec<_> = suspects.iter().filter(|it| !it.failures.is_empty()).collect();
    if suspects.is_empty() {
        return String::new();
    }
    attempt(|| {
        let programs: Vec<_> = suspects.iter().map(|it| it.program).collect();
        let (build, mut text) =
            (workspace.build(&programs, Profile::OwnOverflowChecks)?, String::new());
        for Suspect { program, grader, failures, seed } in &suspects {
            let checked = Executable::built(&build, program)?;
            let checked =
                seed.map_or(checked.clone(), |seed| crate::stress::seeded(&checked, seed));
            let found = failures.first_panic(grader, &checked)?;
            text.extend(found.map(|(case, panic)| hints::overflow(case, &panic)));
        }
        Ok(text)
    })
}

/// The verdicts stand whether or not the search works.
pub(super) fn attempt(search: impl FnOnce() -> Result<String>) -> String {
    let spinner = Progress::spinner("looking for an overflow");
    let found = search();
    drop(spinner);
    found.unwrap_or_else(|error| {
        report::warning(&format!("cannot look for an overflow: {error:#}"));
        String::new()
    })
}
