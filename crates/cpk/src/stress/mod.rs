//! Running a solution against a brute force on generated inputs, and shrinking a mismatch.

mod generator;
mod programs;
mod rounds;
mod save;
mod shrink;
mod smallest;

pub(crate) use programs::{StressPrograms, StressSources};
pub(crate) use save::{Saved, save};

use crate::judge::{Judged, Text};
use crate::outcome::Outcome;
use anyhow::Error;
use rounds::Stop;
use std::time::{Duration, Instant};

/// How long to look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StressPlan {
    pub(crate) seed: u64,
    pub(crate) rounds: u64,
    pub(crate) time: Duration,
    pub(crate) shrink_time: Duration,
    pub(crate) jobs: usize,
}

/// What a run came to.
pub(crate) struct Stressed {
    pub(crate) seed: u64,
    /// The round of the failure is the last one counted.
    pub(crate) rounds: u64,
    /// Of the rounds, without the shrinking.
    pub(crate) time: Duration,
    pub(crate) failure: Option<Failure>,
    /// Whether some round only showed that the solution ends well.
    pub(crate) is_unjudged: bool,
    pub(crate) warnings: Vec<String>,
}

impl Stressed {
    pub(crate) fn outcome(&self) -> Outcome {
        match self.failure.as_ref().map(|failure| &failure.kind) {
            None => Outcome::Passed,
            Some(FailureKind::Mismatch(..)) => Outcome::Failed,
            Some(FailureKind::Fault(..)) => Outcome::Incomplete,
        }
    }
}

/// Why a run stopped early.
pub(crate) struct Failure {
    /// The round's own seed, with which a run starts on that round.
    pub(crate) seed: u64,
    pub(crate) kind: FailureKind,
}

pub(crate) enum FailureKind {
    Mismatch(Box<Judged>, Shrinking),
    /// A program other than the solution failed, on this input if one was made.
    Fault(Error, Option<Text>),
}

/// How shrinking went.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shrinking {
    /// The generator is a plain program, whose choices cannot be edited.
    Impossible,
    Off,
    Done {
        from_bytes: usize,
    },
    OutOfTime {
        from_bytes: usize,
    },
}

/// Looks for a mismatch, and calls `progress` with a few words on how far it is.
pub(crate) fn stress(
    programs: &StressPrograms,
    plan: StressPlan,
    progress: &(dyn Fn(&str) + Sync),
) -> Stressed {
    let start = Instant::now();
    let search = rounds::search(programs, plan, progress);
    let (time, mut warnings) = (start.elapsed(), search.warnings);
    let failure = search.stop.map(|(seed, stop)| {
        let kind = match stop {
            Stop::Fault(error, input) => FailureKind::Fault(error, input),
            Stop::Mismatch(mismatch, None) => {
                FailureKind::Mismatch(mismatch, Shrinking::Impossible)
            }
            Stop::Mismatch(mismatch, _) if plan.shrink_time.is_zero() => {
                FailureKind::Mismatch(mismatch, Shrinking::Off)
            }
            Stop::Mismatch(mismatch, Some(draw)) => {
                progress("shrinking");
                let smallest = smallest::find(programs, seed, *mismatch, draw, plan.shrink_time);
                warnings.extend(smallest.warning);
                FailureKind::Mismatch(Box::new(smallest.mismatch), smallest.shrinking)
            }
        };
        Failure { seed, kind }
    });
    let (rounds, is_unjudged) = (search.rounds, search.is_unjudged);
    Stressed { seed: plan.seed, rounds, time, failure, is_unjudged, warnings }
}
