//! Running a failed case again with overflow checks.

use super::{Executable, Grader, Judged, Text};
use anyhow::Result;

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

impl Grader {
    /// The panic of `checked`, a build with overflow checks, on the case of `failed`; unless the
    /// failed run had the same one.
    pub(crate) fn new_panic(&self, checked: &Executable, failed: &Judged) -> Result<Option<Panic>> {
        let mut grader = self.clone();
        // The checks take time.
        grader.limits.time *= 2;
        let again = grader.judge(checked, &failed.input, failed.expected.as_ref())?;
        let known = Panic::in_stderr(&failed.run.stderr)?;
        Ok(Panic::in_stderr(&again.run.stderr)?.filter(|panic| Some(panic) != known.as_ref()))
    }
}
