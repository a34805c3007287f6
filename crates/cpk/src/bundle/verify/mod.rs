//! Compiles a bundle alone, as the judge will, and says where its errors come from.

mod edition_fixes;
mod failure;

pub(super) use failure::CompileFailure;

use super::{Bundle, Unfit};
use crate::cargo::{Binary, Compiled, FILE, Graph, JudgeBuild, Way};
use crate::syntax::{CrateNames, Source};
use anyhow::Result;

/// A compile is repeated after each kind of fix, and rustc reports some kinds only after others.
const MAX_FIXES: usize = 8;

impl Bundle {
    /// Compiles it, and fixes in it what code of an older edition needs and only rustc can find.
    /// The outer error is the machine's fault, and the inner one is the bundle's.
    pub(super) fn compile(
        &mut self,
        graph: &Graph,
        build: &JudgeBuild,
        way: Option<Way>,
    ) -> Result<Result<Binary, CompileFailure>> {
        let (tokens, _) = Source::lex(FILE.as_ref(), self.text().into()).map_err(Unfit::from)?;
        let (names, judge) = (CrateNames::of(&tokens), &graph.judge);
        let mut crates = judge.crate_names().filter(|it| names.names(it)).collect();
        let mut fixes = 0..MAX_FIXES;
        let said = loop {
            match build.compile(self.text(), &mut crates, way)? {
                Compiled::Program(binary) => return Ok(Ok(binary)),
                Compiled::Reads(file) => return Ok(Err(self.failure_for_reading(&file, judge))),
                Compiled::Errors(said)
                    if fixes.next().is_some()
                        && edition_fixes::apply(&said.errors, &mut self.listing, judge.edition) => {
                }
                Compiled::Errors(said) => break said,
            }
        };
        let complaint = format!(
            "the bundle does not compile for {} (rustc {}, edition {})",
            judge.name, build.compiler.version, judge.edition
        );
        let mut failure = self.failure(&said, &complaint);
        for text in crates.iter().filter_map(|name| graph.other_versions.get(name)) {
            failure.message += &format!("note: {text}\n");
        }
        if let Some(cause) = said.unresolved().next().and(graph.complaint.as_ref()) {
            failure.message +=
                &format!("note: the workspace's libraries are unknown, as {cause}\n");
        }
        Ok(Err(failure))
    }
}
