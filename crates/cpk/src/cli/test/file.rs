//! Building a Rust file that need not be a problem's. It is built as its bundle, so whatever can be
//! bundled can be tested.

use super::Args;
use crate::bundle::{Bundler, Draft};
use crate::cargo::{OnlineJudge, Way};
use crate::cli::subject::Subject;
use crate::judge::{Executable, Rebuild};
use crate::syntax::SourcePlace;
use anyhow::Result;
use std::path::Path;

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
}

impl Rebuild for BundledFile {
    fn build(&mut self, way: Way) -> Result<Executable> {
        self.bundler.build(&mut self.draft, way, self.memory_mib)
    }

    fn own_line(&self, place: &str) -> Option<SourcePlace> {
        self.draft.bundle.own_line(place)
    }

    fn folder(&self) -> &Path {
        self.bundler.folder()
    }
}
