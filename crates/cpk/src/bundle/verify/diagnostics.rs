//! What rustc says about a bundle.

use crate::bundle::Bundle;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticLevel};
use std::ops::Range;

/// More errors than these would push the first off the screen.
const ERRORS_SHOWN: usize = 5;

pub struct Diagnostics {
    errors: Vec<Diagnostic>,
    /// What was no diagnostic, such as the words of a crash.
    rest: String,
}

impl Diagnostics {
    /// Reads the output of `--error-format=json`.
    pub fn read(output: &str) -> Self {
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

    /// Replacements that spell out the patterns that edition 2024 no longer takes, such as
    /// `|(_, &x)|`, keeping their meaning. Only the compiler, knowing the types, can find them.
    pub fn pattern_fixes(&self) -> Vec<(Range<usize>, &str)> {
        let is_about_patterns = |error: &&Diagnostic| {
            let text = error.rendered.as_deref().unwrap_or_default();
            text.contains("match-ergonomics.html") || text.contains("patterns.html#binding-modes")
        };
        let hints = self.errors.iter().filter(is_about_patterns).flat_map(|error| &error.children);
        let spans = hints.flat_map(|hint| &hint.spans);
        spans
            .filter(|span| span.suggestion_applicability == Some(Applicability::MachineApplicable))
            .filter_map(|span| {
                let bytes = span.byte_start as usize..span.byte_end as usize;
                Some((bytes, span.suggested_replacement.as_deref()?))
            })
            .collect()
    }

    /// The first errors, each place in `file` with the source that it was copied from.
    pub fn render(&self, bundle: &Bundle, file: &str) -> String {
        let shown =
            self.errors.iter().take(ERRORS_SHOWN).filter_map(|error| error.rendered.as_deref());
        let lines = shown.flat_map(str::lines).map(|line| {
            let place = line.split_once(&format!("--> {file}:"));
            let number = place.and_then(|(_, place)| place.split(':').next()?.parse().ok());
            match number.and_then(|number| bundle.listing.origin(number)) {
                Some(origin) => format!("{line}, from {origin}\n"),
                None => format!("{line}\n"),
            }
        });
        lines.collect::<String>() + &self.rest
    }
}
