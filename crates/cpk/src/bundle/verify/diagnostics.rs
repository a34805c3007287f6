//! What rustc says about a bundle.

use super::{CompileFailure, FILE};
use crate::bundle::Bundle;
use crate::syntax::SourcePlace;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::collections::BTreeSet;

/// More errors than these would push the first off the screen.
const ERRORS_SHOWN: usize = 5;
const DOUBTS_SHOWN: usize = 2;

/// The errors for an import, a path and an `extern crate` that lead nowhere.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
/// The errors for an unstable feature, and for a module without its file.
const MISSING: [&str; 2] = ["E0554", "E0583"];

pub(super) struct Diagnostics {
    pub(super) errors: Vec<Diagnostic>,
    /// The output that was not a diagnostic, such as the words of a crash.
    rest: String,
}

pub(super) fn code(error: &Diagnostic) -> Option<&str> {
    error.code.as_ref().map(|code| code.code.as_str())
}

/// Where an error points in the bundle, the calls of the macros that it is in included.
pub(super) fn spans(error: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    let calls = |span| {
        std::iter::successors(Some(span), |it: &&DiagnosticSpan| Some(&it.expansion.as_ref()?.span))
    };
    error
        .spans
        .iter()
        .filter(|span| span.is_primary)
        .flat_map(calls)
        .filter(|it| it.file_name == FILE)
}

impl Diagnostics {
    /// Reads the output of `--error-format=json`.
    pub(super) fn read(output: &str) -> Self {
        let (mut errors, mut rest) = (Vec::new(), String::new());
        for line in output.lines() {
            match serde_json::from_str::<Diagnostic>(line) {
                Ok(said) if matches!(said.level, DiagnosticLevel::Error | DiagnosticLevel::Ice) => {
                    errors.push(said)
                }
                Ok(_) => {}
                Err(_) => rest += &format!("{line}\n"),
            }
        }
        Self { errors, rest }
    }

    pub(super) fn rule_out_machine_trouble(&self) -> anyhow::Result<()> {
        crate::workspace::rule_out_machine_trouble(&self.errors, &self.rest)
    }

    /// Whether an unresolved name is that of this crate.
    pub(super) fn misses(&self, name: &str) -> bool {
        let unresolved =
            self.errors.iter().filter(|it| code(it).is_some_and(|it| UNRESOLVED.contains(&it)));
        let mut quoted = unresolved.flat_map(|error| error.message.split('`').skip(1).step_by(2));
        quoted.any(|path| path.split("::").any(|it| it == name))
    }

    /// The doubts that came true, then `complaint` and the first errors, with their places in the
    /// original files.
    pub(super) fn failure(&self, bundle: &Bundle, complaint: &str) -> CompileFailure {
        let origin = |span: &DiagnosticSpan| bundle.listing.origin(span.byte_start as usize);
        let is_foreseeable = |error: &&Diagnostic| {
            code(error).is_none_or(|it| UNRESOLVED.contains(&it) || MISSING.contains(&it))
        };
        let errors = self.errors.iter().filter(is_foreseeable);
        let places: BTreeSet<SourcePlace> = errors.flat_map(spans).filter_map(origin).collect();
        let came_true = bundle.doubts.iter().filter(|doubt| places.contains(&doubt.place));
        let causes: Vec<_> = came_true.map(|doubt| &doubt.cause).collect();
        let mut doubts: Vec<_> =
            bundle.doubts.iter().filter(|it| causes.contains(&&it.cause)).collect();
        doubts.dedup();
        let mut message: String =
            doubts.iter().take(DOUBTS_SHOWN).map(|it| format!("{}\n", it.explanation)).collect();
        message += &format!("{complaint}\n");
        for error in self.errors.iter().take(ERRORS_SHOWN) {
            let mut text = error.rendered.clone().unwrap_or_default();
            if let Some((span, origin)) = spans(error).find_map(|span| Some((span, origin(span)?)))
            {
                let shown = format!("{FILE}:{}:{}\n", span.line_start, span.column_start);
                text = text.replacen(&shown, &format!("{}, from {origin}\n", shown.trim_end()), 1);
            }
            message += &text;
        }
        let headline = self.errors.first().map(|error| match spans(error).find_map(origin) {
            Some(place) => format!("{place}: {}", error.message),
            None => error.message.clone(),
        });
        CompileFailure {
            message: message + &self.rest,
            headline: headline.unwrap_or_default(),
            errors: self.errors.len(),
            was_foreseen: !doubts.is_empty(),
        }
    }
}
