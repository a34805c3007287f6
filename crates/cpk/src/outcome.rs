//! How a command ended.

/// Its exit code. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Passed = 0,
    Failed = 1,
    /// The command could not do all of its job, and has said why.
    Incomplete = 2,
}

impl Outcome {
    pub(crate) fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Passed }
    }

    pub(crate) fn of_all(outcomes: impl IntoIterator<Item = Self>) -> Self {
        outcomes.into_iter().max().unwrap_or(Self::Passed)
    }
}
