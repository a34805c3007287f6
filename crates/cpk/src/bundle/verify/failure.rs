//! Why a bundle does not compile, told with the places in the original files.

use crate::bundle::Bundle;
use crate::bundle::prune::Cause;
use crate::cargo::{Diagnostics, FILE, OnlineJudge, code, more_errors, with_calls};
use crate::files;
use crate::syntax::SourcePlace;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use std::collections::BTreeSet;
use std::path::Path;

const DOUBTS_SHOWN: usize = 2;

/// The errors for an unstable feature, and for a module without its file.
const MISSING: [&str; 2] = ["E0554", "E0583"];

pub(crate) struct CompileFailure {
    pub(crate) message: String,
    /// The first error, in one line.
    pub(crate) headline: String,
    pub(crate) errors: usize,
    /// Whether one of the bundle's doubts came true. Less pruning does not help then.
    pub(crate) was_foreseen: bool,
}

/// Where an error points in the bundle, the calls of the macros that it is in included.
pub(super) fn spans(error: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    let primary = error.spans.iter().filter(|span| span.is_primary);
    primary.flat_map(with_calls).filter(|it| it.file_name == FILE)
}

impl Bundle {
    pub(super) fn failure_for_reading(&self, file: &Path, judge: &OnlineJudge) -> CompileFailure {
        let (file, judge) = (file.display(), &judge.name);
        let headline =
            format!("the bundle reads {file} at compile time, and {judge} has no such file");
        let doubts = self.doubts.iter().filter(|doubt| doubt.cause == Cause::OutsideRead);
        let places: BTreeSet<_> = doubts.map(|doubt| format!("\n{}", doubt.explanation)).collect();
        let message = headline.clone()
            + &String::from_iter(places)
            + "\nGive the path as a plain string, and cpk inlines the file.";
        CompileFailure { message, headline, errors: 1, was_foreseen: true }
    }

    /// The doubts that came true, then `complaint`, the first error and a line on the others, with
    /// their places in the original files.
    pub(super) fn failure(&self, said: &Diagnostics, complaint: &str) -> CompileFailure {
        let origin = |span: &DiagnosticSpan| self.listing.origin(span.byte_start as usize);
        let is_missing = |error: &&Diagnostic| code(error).is_none_or(|it| MISSING.contains(&it));
        let errors = said.errors.iter().filter(is_missing).chain(said.unresolved());
        let places: BTreeSet<SourcePlace> = errors.flat_map(spans).filter_map(origin).collect();
        let came_true = self.doubts.iter().filter(|doubt| places.contains(&doubt.place));
        let causes: Vec<_> = came_true.map(|doubt| &doubt.cause).collect();
        let mut doubts: Vec<_> =
            self.doubts.iter().filter(|it| causes.contains(&&it.cause)).collect();
        doubts.dedup();
        let mut message: String =
            doubts.iter().take(DOUBTS_SHOWN).map(|it| format!("{}\n", it.explanation)).collect();
        message += &format!("{complaint}\n");
        if let Some((error, others)) = said.faults().split_first() {
            let mut text = error.rendered.clone().unwrap_or_default();
            if let Some((span, origin)) = spans(error).find_map(|span| Some((span, origin(span)?)))
            {
                let shown = format!("{FILE}:{}:{}\n", span.line_start, span.column_start);
                text = text.replacen(&shown, &format!("{}, from {origin}\n", shown.trim_end()), 1);
            }
            let places = others.iter().map(|error| spans(error).find_map(origin));
            let places =
                places.map(|it| it.map(|it| format!("{}:{}", files::name(&it.file), it.line)));
            message += &format!("{}\n{}", text.trim_end(), more_errors(places));
        }
        let headline = said.errors.first().map(|error| match spans(error).find_map(origin) {
            Some(place) => format!("{place}: {}", error.message),
            None => error.message.clone(),
        });
        CompileFailure {
            message: message + &said.rest,
            headline: headline.unwrap_or_default(),
            errors: said.errors.len(),
            was_foreseen: !doubts.is_empty(),
        }
    }
}
