//! Running a program under limits, and deciding its verdict.

mod clean;
mod compare;
mod interact;
mod parallel;
mod process;
mod suite;
mod text;

pub(crate) use compare::{Difference, Place};
pub(crate) use parallel::{default_jobs, in_parallel};
pub(crate) use process::{Ending, Executable, Limits, Run, Usage};
pub(crate) use suite::{Finding, Suite, Task};
pub(crate) use text::Text;

use crate::files::scratch::with_room;
use crate::workspace::{Build, Case, Compare, Problem};
use anyhow::{Context, Result, bail};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The program ran well, but there is no expected output.
    Unjudged,
}

impl Verdict {
    pub(crate) fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unjudged)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Unjudged => "UNJUDGED",
        })
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What decides whether an output is right.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Tokens,
    Exact,
    /// Tokens, with this absolute or relative error allowed in numbers.
    Float(f64),
    Checker(Executable),
    Interactor(Executable),
}

/// Why an answer is wrong.
#[derive(Clone, Debug)]
pub(crate) enum Rejection {
    Differs(Difference),
    /// The words of the checker or interactor.
    Reason(String),
}

/// A run with its verdict.
#[derive(Clone, Debug)]
pub(crate) struct Judged {
    pub(crate) verdict: Verdict,
    pub(crate) input: Text,
    pub(crate) run: Run,
    /// Present for a wrong answer.
    pub(crate) rejection: Option<Rejection>,
}

#[derive(Clone, Debug)]
pub(crate) struct Judge {
    pub(crate) limits: Limits,
    pub(crate) rule: Rule,
}

impl Judge {
    /// The problem's own limits and rule. `build` must include [`Problem::referee`].
    pub(crate) fn of(problem: &Problem, build: &Build) -> Result<Self> {
        let referee = || -> Result<_> {
            let program = problem.referee()?.context("the problem has no checker or interactor")?;
            Ok(Executable::of(build.binary(program)?))
        };
        let rule = match problem.metadata.compare {
            Compare::Tokens => Rule::Tokens,
            Compare::Exact => Rule::Exact,
            Compare::Float => Rule::Float(problem.metadata.tolerance.unwrap_or_default()),
            Compare::Checker => Rule::Checker(referee()?),
            Compare::Interactive => Rule::Interactor(referee()?),
        };
        Ok(Self { limits: Limits::of(&problem.metadata), rule })
    }

    /// Runs `program` once and judges it. A checker's or interactor's fault is an error.
    pub(crate) fn judge(
        &self,
        program: &Executable,
        input: &Text,
        expected: Option<&Text>,
    ) -> Result<Judged> {
        let (run, rejection) = if let Rule::Interactor(interactor) = &self.rule {
            with_room(|| interact::converse(program, interactor, input, expected, self.limits))?
        } else {
            let run = program.run(input, self.limits)?;
            let rejection = match (run.failure(), expected) {
                (None, Some(expected)) => self.check(input, &run.stdout, expected)?,
                _ => None,
            };
            (run, rejection)
        };
        let verdict = match (&rejection, run.failure()) {
            (Some(_), _) => Verdict::WrongAnswer,
            (None, Some(failure)) => failure,
            (None, None) if expected.is_some() || self.is_interactive() => Verdict::Accepted,
            (None, None) => Verdict::Unjudged,
        };
        Ok(Judged { verdict, input: input.clone(), run, rejection })
    }

    /// Why `output` is wrong, or `None` if it is right.
    pub(crate) fn check(
        &self,
        input: &Text,
        output: &Text,
        expected: &Text,
    ) -> Result<Option<Rejection>> {
        let difference = match &self.rule {
            Rule::Tokens => compare::tokens(expected, output, None)?,
            Rule::Float(tolerance) => compare::tokens(expected, output, Some(*tolerance))?,
            Rule::Exact => compare::lines(expected, output)?,
            Rule::Checker(checker) => {
                let expected = expected.trimmed()?;
                let checker = checker.with_args([input, output, &expected].map(Text::path));
                let run = checker.run(&Text::new("")?, referee_limits(self.limits))?;
                return ruling("checker", run.usage.ending, &run.stderr);
            }
            Rule::Interactor(_) => bail!("an interactive problem has no output to check"),
        };
        Ok(difference.map(Rejection::Differs))
    }

    /// As [`Self::judge`], but a run that came near its time limit beside others is repeated alone.
    pub(crate) fn judge_fairly(
        &self,
        program: &Executable,
        input: &Text,
        expected: Option<&Text>,
    ) -> Result<Judged> {
        parallel::again_alone_if(
            || self.judge(program, input, expected),
            |judged| judged.run.usage.time >= self.limits.time.mul_f64(0.9),
        )
    }

    /// Judges a stored case, fairly.
    pub(crate) fn judge_case(&self, program: &Executable, case: &Case) -> Result<Judged> {
        let input = Text::load(&case.input)?;
        let expected = case.expected.as_deref().map(Text::load).transpose()?;
        self.judge_fairly(&program.with_exact_memory(), &input, expected.as_ref())
            .with_context(|| format!("on the case {}", case.name))
    }

    /// Judges `cases` in parallel; the results come in their order.
    pub(crate) fn judge_cases(&self, program: &Executable, cases: &[Case]) -> Result<Vec<Judged>> {
        let mut results = Vec::new();
        let work = |case: &Case| self.judge_case(program, case);
        in_parallel(cases, default_jobs(), work, |_, result| results.push(result));
        results.into_iter().collect()
    }

    /// Whether `case` can get any verdict better than `UNJUDGED`.
    pub(crate) fn can_judge(&self, case: &Case) -> bool {
        case.expected.is_some() || self.is_interactive()
    }

    pub(crate) fn is_interactive(&self) -> bool {
        matches!(self.rule, Rule::Interactor(_))
    }
}

/// Generous limits for a checker or interactor, given the solution's.
fn referee_limits(limits: Limits) -> Limits {
    Limits { time: limits.time + Duration::from_secs(10), memory_mib: limits.memory_mib.max(2048) }
}

/// Reads the exit code of a checker or interactor, as testlib defines it.
fn ruling(role: &str, ending: Ending, stderr: &Text) -> Result<Option<Rejection>> {
    let words = || stderr.head(2000).map(|words| words.trim().to_owned());
    match ending {
        Ending::Exited(0) => Ok(None),
        Ending::Exited(1 | 2) => Ok(Some(Rejection::Reason(words()?))),
        _ => bail!("the {role} is at fault: it {ending}\n{}", words()?),
    }
}
