//! Puts the shrinker's questions to the real programs.

use super::Shrinking;
use super::generator::Generator;
use super::shrink::{Draw, Oracle, shrink};
use super::trial::Contest;
use crate::judge::{Judged, Text, Verdict};
use anyhow::Result;
use std::time::{Duration, Instant};

/// While shrinking, a run counts as too slow after this share of the time limit.
const HASTE: u32 = 20;
const SHORTEST_LIMIT: Duration = Duration::from_millis(100);

pub(super) struct Least {
    pub(super) mismatch: Judged,
    pub(super) shrinking: Shrinking,
    pub(super) warning: Option<String>,
}

/// The least mismatch that `draw`, which made `first`, leads to within `time`.
pub(super) fn find(
    contest: &Contest,
    seed: u64,
    first: Judged,
    draw: Draw,
    time: Duration,
) -> Least {
    let mut hasty = contest.clone();
    let limit = contest.judge.limits.time;
    let needed = match first.verdict {
        Verdict::TimeLimit => Duration::ZERO,
        _ => first.run.usage.time * 3,
    };
    hasty.judge.limits.time = (limit / HASTE).max(SHORTEST_LIMIT).max(needed).min(limit);
    let mut programs = Programs {
        contest: hasty,
        generator: Generator::new(contest),
        full_limit: limit,
        seed,
        start: Instant::now(),
        time,
        best: first,
        slow: None,
        warning: None,
    };
    let from_bytes = draw.text.len();
    let mut finished = shrink(draw.clone(), &mut programs);
    if let Some(slow) = programs.slow.take() {
        // Slow in haste proves nothing: only the real limit does.
        programs.contest = contest.clone();
        let confirmed = contest.try_solution(&slow.input, slow.expected, seed);
        match programs.excuse(confirmed).filter(|it| it.verdict.is_failure()) {
            Some(mismatch) => programs.best = mismatch,
            None => finished = shrink(draw, &mut programs),
        }
    }
    let shrinking = match finished {
        true => Shrinking::Done { from_bytes },
        false => Shrinking::OutOfTime { from_bytes },
    };
    Least { mismatch: programs.best, shrinking, warning: programs.warning }
}

struct Programs<'a> {
    /// With the time limit shortened, at first.
    contest: Contest,
    generator: Generator<'a>,
    full_limit: Duration,
    seed: u64,
    start: Instant,
    time: Duration,
    best: Judged,
    /// A lesser input than `best`, which went over the shortened time limit.
    slow: Option<Judged>,
    warning: Option<String>,
}

impl Programs<'_> {
    /// A helper's fault on a candidate is worth a warning, but the mismatch in hand still stands.
    fn excuse<T>(&mut self, result: Result<T>) -> Option<T> {
        let warn = |error| format!("while shrinking, {error:#}");
        result.map_err(|error| _ = self.warning.get_or_insert(warn(error))).ok()
    }

    fn judge(&self, text: &[u8]) -> Result<Judged> {
        let input = Text::read(text)?;
        let expected = self.contest.expected(&input, self.seed)?;
        self.contest.try_solution(&input, expected, self.seed)
    }
}

impl Oracle for Programs<'_> {
    fn replay(&mut self, tape: &[u64]) -> Option<Draw> {
        let draw = self.generator.replay(tape);
        self.excuse(draw)
    }

    fn fails(&mut self, text: &[u8]) -> bool {
        let judged = self.judge(text);
        let Some(mismatch) = self.excuse(judged).filter(|it| it.verdict.is_failure()) else {
            return false;
        };
        let timed_out = |mismatch: &Judged| mismatch.verdict == Verdict::TimeLimit;
        if !timed_out(&mismatch) || mismatch.run.usage.time >= self.full_limit {
            (self.best, self.slow) = (mismatch, None);
        } else if timed_out(&self.best) {
            self.slow = Some(mismatch);
        } else {
            return false;
        }
        true
    }

    fn out_of_time(&self) -> bool {
        self.start.elapsed() > self.time
    }
}
