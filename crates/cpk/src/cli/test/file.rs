//! Building a Rust file that need not be a problem's. It is built as its bundle, so whatever can be
//! bundled can be tested.

use super::Args;
use crate::bundle::{Bundler, Draft};
use crate::cargo::{OnlineJudge, Way};
use crate::cli::subject::Subject;
use crate::judge::{Executable, Panic, Suspect};
use anyhow::Result;

pub(super) struct BundledFile {
    bundler: Bundler,
    pub(super) draft: Draft,
    memory_mib: u64,
}

impl BundledFile {
    pub(super) fn new(subject: &Subject, args: &Args) -> Result<Self> {
        let own = subject.problem.as_ref().map(|problem| problem.metadata.clone());
        let memory_mib =
            args.judging.settings(None)?.apply(&own.unwrap_or_default())?.memory_limit_mib;
        // Its size is for `cpk bundle` to refuse.
        let judge = subject.online_judge(args.judge.as_deref())?;
        let judge = OnlineJudge { source_limit_bytes: None, ..judge };
        let bundler = Bundler::new(subject.workspace.as_ref(), None)?;
        let draft = bundler.draft(&subject.file, &judge, &args.features.chosen())?;
        Ok(Self { bundler, draft, memory_mib })
    }

    pub(super) fn build(&mut self, way: Way) -> Result<Executable> {
        self.bundler.build(&mut self.draft, way, self.memory_mib)
    }

    /// [`Suspect::overflow`], with the panic at its line in the user's files.
    pub(super) fn overflow(&mut self, suspect: &Suspect) -> Result<Option<(String, Panic)>> {
        let found = suspect.overflow(|| self.build(Way::OverflowChecks))?;
        Ok(found.map(|(case, panic)| {
            let origin = self.draft.bundle.origin(&panic.place);
            (case, Panic { place: origin.map_or(panic.place, |it| it.to_string()), ..panic })
        }))
    }
}
