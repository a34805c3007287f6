//! The programs of a stress run: which they are, and running them on one input.

use crate::cargo::Build;
use crate::judge::{Executable, Grader, Judged, Limits, Rejection, Text};
use crate::workspace::{Problem, Program};
use anyhow::{Result, bail, ensure};
use std::time::Duration;

/// The programs that a problem needs for a stress run, before they are built.
pub(crate) struct StressSources<'a> {
    problem: &'a Problem,
    pub(crate) solution: &'a Program,
    generator: &'a Program,
    /// Absent if the rule needs no expected output.
    brute: Option<&'a Program>,
    referees: Vec<&'a Program>,
}

impl<'a> StressSources<'a> {
    /// The roles that `problem` has yet to fill.
    pub(crate) fn missing(problem: &Problem) -> Vec<&'static str> {
        let needed =
            problem.metadata.needs_expected().then_some("brute").into_iter().chain(["generator"]);
        needed.filter(|role| problem.program(role).is_err()).collect()
    }

    pub(crate) fn of(problem: &'a Problem, solution: Option<&str>) -> Result<Self> {
        let (id, missing) = (&problem.id, Self::missing(problem));
        ensure!(
            missing.is_empty(),
            "{id} has no {}; start with `cpk add-program {id} {}`",
            missing.join(" and no "),
            missing.join(" ")
        );
        Ok(Self {
            problem,
            solution: problem.solution(solution)?,
            generator: problem.program("generator")?,
            brute: problem.program("brute").ok().filter(|_| problem.metadata.needs_expected()),
            referees: problem.referees()?,
        })
    }

    pub(crate) fn programs(&self) -> impl Iterator<Item = &'a Program> + use<'a> {
        [self.solution, self.generator].into_iter().chain(self.brute).chain(self.referees.clone())
    }

    /// `build` must include [`Self::programs`].
    pub(crate) fn built(&self, build: &Build) -> Result<StressPrograms> {
        let executable = |program| Executable::built(build, program);
        let grader = Grader::of(self.problem, build)?;
        Ok(StressPrograms {
            solution: executable(self.solution)?,
            generator: executable(self.generator)?,
            brute: self.brute.map(executable).transpose()?,
            helper_limits: grader
                .limits
                .for_helper((grader.limits.time * 5).max(Duration::from_secs(1))),
            grader,
        })
    }
}

/// The built programs, and the rules.
#[derive(Clone)]
pub(crate) struct StressPrograms {
    pub(crate) grader: Grader,
    solution: Executable,
    pub(super) generator: Executable,
    brute: Option<Executable>,
    /// For the generator and the brute force.
    pub(super) helper_limits: Limits,
}

impl StressPrograms {
    /// Runs the brute force. Its failure is an error.
    pub(super) fn expected(&self, input: &Text, seed: u64) -> Result<Option<Text>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        let run = self.grader.files.run_helper(&brute.seeded(seed), input, self.helper_limits)?;
        run.output_of_helper("brute force").map(Some)
    }

    /// Judges the solution. Any other program's failure is an error.
    pub(super) fn try_solution(
        &self,
        input: &Text,
        expected: Option<Text>,
        seed: u64,
    ) -> Result<Judged> {
        let solution = self.solution.seeded(seed);
        let judged = self.grader.judge_fairly(&solution, input, expected.as_ref())?;
        if let (Some(Rejection::Reason(_)), Some(expected)) = (&judged.rejection, &expected)
            && let Some(Rejection::Reason(reason)) = self.grader.check(input, expected, expected)?
        {
            bail!(
                "the brute force or the checker is at fault: the checker rejects the brute \
                 force's own answer\n{reason}"
            );
        }
        Ok(judged)
    }
}
