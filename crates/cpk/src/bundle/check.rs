//! From a bundle to one that is fit to submit: its size, its compile, and its cases.

use super::prune::Pruning;
use super::verify::{CompileFailure, Verifier};
use super::{Bundle, Bundler, Graph, Unfit};
use crate::judge::{Executable, Grader, Judged, Verdict};
use crate::outcome::Outcome;
use crate::workspace::{Build, Problem};
use anyhow::{Result, bail};

const UNJUDGED: &str =
    "the problem has many answers, so its cases were run only for crashes and limits";

/// How far to check a bundle. Its size is always checked.
pub(crate) enum Check<'a> {
    /// Compile it only if it has lines that are likely to fail, and refuse it only for those.
    Doubts(&'a Bundler),
    Compile(&'a Verifier<'a>),
    /// Compile it, and judge it on the problem's cases.
    Cases {
        verifier: &'a Verifier<'a>,
        problem: &'a Problem,
        referees: &'a Build,
    },
}

/// A bundle, how far it was checked, and with what result.
pub(crate) struct Checked {
    pub(crate) bundle: Bundle,
    /// The name of the online judge that it is for.
    pub(crate) judge: String,
    /// The version of rustc that compiled it.
    pub(crate) compiler: Option<String>,
    /// What judged its cases.
    pub(crate) grader: Option<Grader>,
    /// The name and the result of each case.
    pub(crate) cases: Vec<(String, Judged)>,
}

impl Checked {
    pub(crate) fn warnings(&self) -> &[String] {
        &self.bundle.warnings
    }

    pub(crate) fn results(&self) -> impl Iterator<Item = &Judged> {
        self.cases.iter().map(|(_, judged)| judged)
    }

    pub(crate) fn has_failures(&self) -> bool {
        self.results().any(|judged| judged.verdict.is_failure())
    }

    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::failed_if(self.has_failures())
    }

    /// What `problem` lacks, if the bundle was to be judged and no case gave a verdict.
    pub(crate) fn lacks(&self, problem: &Problem) -> Option<String> {
        let grader = self.grader.as_ref()?;
        let runs_suffice = !grader.needs_expected();
        let has_verdict = self.results().any(|it| runs_suffice || it.verdict != Verdict::Unjudged);
        (!has_verdict).then(|| grader.no_case_in(&problem.cases_dir))
    }
}

impl Bundle {
    /// `graph` is the graph that it was made from.
    pub(crate) fn check(mut self, graph: &Graph, check: Check) -> Result<Checked> {
        let judge = &graph.judge;
        self.check_size(judge)?;
        let (mut compiler, mut grader, mut cases) = (None, None, Vec::new());
        match check {
            Check::Doubts(_) if self.doubts.is_empty() => {}
            Check::Doubts(bundler) => {
                let failure = bundler.verifier(judge, None)?.compile(&mut self, None)?.err();
                if let Some(failure) = failure.filter(|it| it.was_foreseen) {
                    bail!(Unfit(failure.message));
                }
            }
            Check::Compile(verifier) => {
                self.compile_pruning_less(graph, verifier, None)?;
                compiler = Some(verifier.compiler.version.clone());
            }
            Check::Cases { verifier, problem, referees } => {
                let own_cases = problem.cases()?;
                let memory_mib = problem.metadata.memory_limit_mib;
                let stack_mib = (!own_cases.is_empty()).then(|| judge.stack_mib_under(memory_mib));
                let compiled = self.compile_pruning_less(graph, verifier, stack_mib)?;
                compiler = Some(verifier.compiler.version.clone());
                let grader = grader.insert(Grader::of(problem, referees)?);
                let judged = grader.judge_cases(&compiled, &own_cases)?;
                if judged.iter().any(|it| it.verdict == Verdict::Unjudged)
                    && grader.has_many_answers()
                {
                    self.warnings.push(UNJUDGED.into());
                }
                cases = own_cases.into_iter().map(|case| case.name).zip(judged).collect();
            }
        }
        // Fixes for the edition may have added a few bytes.
        self.check_size(judge)?;
        Ok(Checked { bundle: self, judge: judge.name.clone(), compiler, grader, cases })
    }

    /// Compiles the bundle. If that fails, replaces it with the smallest less pruned bundle that
    /// compiles. `stack_mib` is given for a program that will run.
    pub(crate) fn compile_pruning_less(
        &mut self,
        graph: &Graph,
        verifier: &Verifier,
        stack_mib: Option<u64>,
    ) -> Result<Executable> {
        let mut tried = self.text().to_owned();
        let first = match verifier.compile(self, stack_mib)? {
            Ok(compiled) => return Ok(compiled),
            Err(failure) if failure.was_foreseen => bail!(Unfit(failure.message)),
            Err(failure) => failure,
        };
        let mut others: Vec<CompileFailure> = Vec::new();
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
                Err(failure) => others.push(failure),
            }
        }
        let note =
            if others.is_empty() { "" } else { "\nIt does not compile with less pruning either." };
        // The attempt with the fewest errors is the one in which pruning caused the fewest.
        let best = others.into_iter().fold(first, |best, it| {
            if it.errors < best.errors && !it.was_foreseen { it } else { best }
        });
        bail!(Unfit(best.message.trim_end().to_owned() + note))
    }
}
