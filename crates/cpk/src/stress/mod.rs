//! Running a solution against a brute force on generated inputs, and shrinking a mismatch.

mod generator;
mod least;
mod rounds;
mod save;
mod shrink;
mod trial;

pub(crate) use save::{Saved, save};
pub(crate) use trial::{Cast, Contest, kit_seed, seeded};

use crate::judge::{Judged, Text};
use crate::outcome::Outcome;
use anyhow::Error;
use rounds::Stop;
use std::time::{Duration, Instant};

/// How long to look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) rounds: u64,
    pub(crate) time: Duration,
    pub(crate) shrink_time: Duration,
    pub(crate) jobs: usize,
}

/// What a run came to.
pub(crate) struct Stressed {
    pub(crate) seed: u64,
    /// The round of the finding is the last one counted.
    pub(crate) rounds: u64,
    /// Of the rounds, without the shrinking.
    pub(crate) time: Duration,
    pub(crate) finding: Option<Finding>,
    /// Whether some round only showed that the solution ends well.
    pub(crate) is_unjudged: bool,
    pub(crate) warnings: Vec<String>,
}

impl Stressed {
    pub(crate) fn outcome(&self) -> Outcome {
        match self.finding.as_ref().map(|finding| &finding.kind) {
            None => Outcome::Passed,
            Some(Kind::Mismatch(..)) => Outcome::Failed,
            Some(Kind::Fault(..)) => Outcome::Incomplete,
        }
    }
}

/// Why a run stopped early.
pub(crate) struct Finding {
    /// The round's own seed, with which a run starts on that round.
    pub(crate) seed: u64,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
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
pub(crate) fn stress(contest: &Contest, plan: Plan, progress: &(dyn Fn(&str) + Sync)) -> Stressed {
    let start = Instant::now();
    let search = rounds::search(contest, plan, progress);
    let (time, mut warnings) = (start.elapsed(), search.warnings);
    let finding = search.stop.map(|(seed, stop)| {
        let kind = match stop {
            Stop::Fault(error, input) => Kind::Fault(error, input),
            Stop::Mismatch(mismatch, None) => Kind::Mismatch(mismatch, Shrinking::Impossible),
            Stop::Mismatch(mismatch, _) if plan.shrink_time.is_zero() => {
                Kind::Mismatch(mismatch, Shrinking::Off)
            }
            Stop::Mismatch(mismatch, Some(draw)) => {
                progress("shrinking");
                let least = least::find(contest, seed, *mismatch, draw, plan.shrink_time);
                warnings.extend(least.warning);
                Kind::Mismatch(Box::new(least.mismatch), least.shrinking)
            }
        };
        Finding { seed, kind }
    });
    let (rounds, is_unjudged) = (search.rounds, search.is_unjudged);
    Stressed { seed: plan.seed, rounds, time, finding, is_unjudged, warnings }
}
