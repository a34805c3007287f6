//! The hints that follow a run of `cpk test`.

use super::file::BundledFile;
use super::selection::Cases;
use crate::judge::{Finding, Hint, Suite, Suspect, overflows};
use crate::report::{hints, test::Report};

/// What the runs of one suite leave to look into.
pub(super) struct FollowUp<'a> {
    pub(super) suite: &'a Suite,
    hints: Vec<Hint>,
    suspect: Suspect,
    /// The first large input that failed.
    large: Option<String>,
}

impl<'a> FollowUp<'a> {
    pub(super) fn new(suite: &'a Suite) -> Self {
        Self { suite, hints: Vec::new(), suspect: Suspect::new(&suite.grader, []), large: None }
    }

    /// A program that `is_checked` has shown its overflows already.
    pub(super) fn take(&mut self, finding: &Finding, is_checked: bool) {
        let (name, judged) = match finding {
            Finding::Case { case, judged } => (&case.name, judged),
            Finding::Large { name, judged } if judged.verdict.is_failure() => {
                self.large.get_or_insert(name.clone());
                (name, judged)
            }
            _ => return,
        };
        self.hints.extend(judged.hint.clone());
        if !is_checked {
            self.suspect.add(name, judged);
        }
    }
}

/// `file` is what stood in for the solution, if anything did.
pub(super) fn explain(all: &[FollowUp], cases: &Cases, file: Option<BundledFile>, report: &Report) {
    for FollowUp { suite, hints, large, .. } in all {
        let id = matches!(cases, Cases::Problems(..)).then_some(&*suite.problem);
        report.aside(&hints::of(id, hints));
        large.iter().for_each(|name| report.aside(&hints::large(&suite.problem, name)));
    }
    report.aside(&hints::overflows(|| match (file.zip(all.first()), cases) {
        (Some((mut file, only)), _) => Ok(Vec::from_iter(file.overflow(&only.suspect)?)),
        (None, Cases::Problems(workspace, _)) => {
            let own = all.iter().filter_map(|it| Some((it.suite.program.as_ref()?, &it.suspect)));
            overflows(workspace, &Vec::from_iter(own))
        }
        (None, Cases::Folder(_)) => Ok(Vec::new()),
    }));
}
