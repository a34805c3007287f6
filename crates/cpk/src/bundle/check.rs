//! From a bundle to one that is fit to submit: its size, its compile, and its cases.

use super::prune::Pruning;
use super::verify::{Rejection, Verifier};
use super::{Bundle, Graph, Unfit};
use crate::judge::{Executable, Judge, Judged, Verdict};
use crate::outcome::Outcome;
use crate::workspace::{Build, Problem};
use anyhow::{Result, bail};

const UNJUDGED: &str =
    "the problem has many answers, so its cases were run only for crashes and limits";

/// How far to check.
pub(crate) enum Check<'a> {
    /// Its size, and the lines that are likely to fail on the judge. Only if there are such lines
    /// is a verifier asked for.
    Quick(&'a dyn Fn() -> Result<Verifier<'a>>),
    /// With a problem, and the build of its referee, also the cases.
    Full(&'a Verifier<'a>, Option<(&'a Problem, &'a Build)>),
}

/// A bundle, how far it was checked, and with what result.
pub(crate) struct Checked {
    pub(crate) bundle: Bundle,
    pub(crate) judge: String,
    /// The version that compiled it.
    pub(crate) compiler: Option<String>,
    /// What judged its cases.
    pub(crate) rules: Option<Judge>,
    /// By name.
    pub(crate) cases: Vec<(String, Judged)>,
}

impl Checked {
    pub(crate) fn warnings(&self) -> &[String] {
        &self.bundle.warnings
    }

    pub(crate) fn has_failures(&self) -> bool {
        self.cases.iter().any(|(_, judged)| judged.verdict.is_failure())
    }

    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::failed_if(self.has_failures())
    }

    /// If it should have been judged and no case could tell, what `problem` lacks for that.
    pub(crate) fn lacks(&self, problem: &Problem) -> Option<String> {
        let rules = self.rules.as_ref()?;
        let runs_suffice = !rules.needs_expected();
        let has_told =
            self.cases.iter().any(|it| runs_suffice || it.1.verdict != Verdict::Unjudged);
        (!has_told).then(|| rules.no_case_in(&problem.cases_dir))
    }
}

impl Bundle {
    /// `graph` is the one that it was made from.
    pub(crate) fn check(mut self, graph: &Graph, check: Check) -> Result<Checked> {
        let judge = &graph.judge;
        self.check_size(judge)?;
        let (mut compiler, mut rules, mut cases) = (None, None, Vec::new());
        match check {
            Check::Quick(_) if self.doubts.is_empty() => {}
            Check::Quick(verifier) => {
                let rejection = verifier()?.compile(&mut self, None)?.err();
                if let Some(rejection) = rejection.filter(|it| it.was_foreseen) {
                    bail!(Unfit(rejection.message));
                }
            }
            Check::Full(verifier, problem) => {
                let own_cases = problem.map_or(Ok(Vec::new()), |(problem, _)| problem.cases())?;
                let memory = problem
                    .filter(|_| !own_cases.is_empty())
                    .map(|it| it.0.metadata.memory_limit_mib);
                let stack_mib = memory.map(|memory| judge.stack_mib_under(memory));
                let compiled = self.compile_pruning_less(graph, verifier, stack_mib)?;
                compiler = Some(verifier.compiler.version.clone());
                if let Some((problem, build)) = problem {
                    let rules = rules.insert(Judge::of(problem, build)?);
                    let judged = rules.judge_cases(&compiled, &own_cases)?;
                    if judged.iter().any(|it| it.verdict == Verdict::Unjudged)
                        && rules.has_many_answers()
                    {
                        self.warnings.push(UNJUDGED.into());
                    }
                    cases = own_cases.into_iter().map(|case| case.name).zip(judged).collect();
                }
            }
        }
        // Fixes for the edition may have added a few bytes.
        self.check_size(judge)?;
        Ok(Checked { bundle: self, judge: judge.name.clone(), compiler, rules, cases })
    }

    /// Becomes the most finely pruned bundle that compiles. `stack_mib` is given for a program that
    /// will run.
    pub(crate) fn compile_pruning_less(
        &mut self,
        graph: &Graph,
        verifier: &Verifier,
        stack_mib: Option<u64>,
    ) -> Result<Executable> {
        let mut tried = self.text().to_owned();
        let first = match verifier.compile(self, stack_mib)? {
            Ok(compiled) => return Ok(compiled),
            Err(rejection) if rejection.was_foreseen => bail!(Unfit(rejection.message)),
            Err(rejection) => rejection,
        };
        let mut others: Vec<Rejection> = Vec::new();
        for pruning in Pruning::COARSER {
            let mut bundle = match Self::pruned(graph, pruning) {
                Ok(bundle) if bundle.text() == tried => continue,
                // Code that the solution does not need may be such that it cannot be bundled.
                Err(error) if error.is::<Unfit>() => break,
                other => other?,
            };
            tried = bundle.text().to_owned();
            match verifier.compile(&mut bundle, stack_mib)? {
                Ok(compiled) => {
                    let note = format!(
                        "the pruned bundle did not compile ({}), so this one keeps {pruning}",
                        first.headline
                    );
                    bundle
                        .check_size(&graph.judge)
                        .map_err(|error| Unfit(format!("{note}\n{error}")))?;
                    bundle.warnings.push(note);
                    *self = bundle;
                    return Ok(compiled);
                }
                Err(rejection) => others.push(rejection),
            }
        }
        // The one with the fewest errors has the least that is not the user's.
        let note =
            if others.is_empty() { "" } else { "\nIt does not compile with less pruning either." };
        let best = others.into_iter().fold(first, |best, it| {
            if it.errors < best.errors && !it.was_foreseen { it } else { best }
        });
        bail!(Unfit(best.message.trim_end().to_owned() + note))
    }
}
