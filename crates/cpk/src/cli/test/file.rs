//! Building a Rust file that need not be a problem's. It is built as its bundle, so whatever can be
//! bundled can be tested.

use crate::bundle::{Bundle, Bundler, Graph};
use crate::cli::subject::Subject;
use crate::judge::{Executable, Panic};
use crate::workspace::{OnlineJudge, Profile};
use anyhow::Result;
use std::path::PathBuf;

pub(super) struct BundledFile {
    bundler: Bundler,
    graph: Graph,
    bundle: Bundle,
    stack_mib: u64,
}

impl BundledFile {
    pub(super) fn new(subject: &Subject, judge: Option<&str>, memory_mib: u64) -> Result<Self> {
        // Its size is for `cpk bundle` to refuse.
        let judge = OnlineJudge { source_limit_bytes: None, ..subject.online_judge(judge)? };
        let bundler = Bundler::new(subject.workspace.as_ref())?;
        let graph = bundler.graph(&subject.file, &judge)?;
        let stack_mib = judge.stack_mib_under(memory_mib);
        Ok(Self { bundle: Bundle::new(&graph)?, bundler, graph, stack_mib })
    }

    pub(super) fn sources(&self) -> &[PathBuf] {
        self.bundle.sources()
    }

    pub(super) fn build(&mut self, profile: Profile) -> Result<Executable> {
        let mut judge = self.graph.judge.clone();
        let flags: &[&str] = match profile {
            Profile::Release => &[],
            Profile::Checked => &["-Coverflow-checks=on", "-Cdebug-assertions=on"],
            Profile::OwnOverflowChecks => &["-Coverflow-checks=on"],
        };
        judge.flags.extend(flags.iter().map(|&flag| flag.into()));
        let verifier = self.bundler.verifier(&judge, None)?;
        self.bundle.compile_pruning_less(&self.graph, &verifier, Some(self.stack_mib))
    }

    /// The same panic, at its line in the user's files.
    pub(super) fn trace(&self, panic: Panic) -> Panic {
        let place = self.bundle.origin(&panic.place).map_or(panic.place, |it| it.to_string());
        Panic { place, ..panic }
    }
}
