//! What rustc says about a bundle.

use super::{FILE, Rejection};
use crate::bundle::Bundle;
use crate::syntax::Place;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::collections::BTreeSet;

/// More errors than these would push the first off the screen.
const ERRORS_SHOWN: usize = 5;
const DOUBTS_SHOWN: usize = 2;

/// An import, a path and an `extern crate` that lead nowhere.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
/// An unstable feature, and a module without its file.
const MISSING: [&str; 2] = ["E0554", "E0583"];
/// A trait object without `dyn`, and a `...` pattern. The other errors of a newer edition have no
/// code.
const OF_EDITIONS: [&str; 2] = ["E0782", "E0783"];
/// Lints that are errors only from edition 2024 on.
const DENIED_IN_2024: [&str; 2] = ["never_type_fallback_flowing_into_unsafe", "static_mut_refs"];

pub struct Diagnostics {
    errors: Vec<Diagnostic>,
    /// What was no diagnostic, such as the words of a crash.
    rest: String,
}

fn code(error: &Diagnostic) -> Option<&str> {
    error.code.as_ref().map(|code| code.code.as_str())
}

/// Where an error points in the bundle, the calls of the macros that it is in included.
fn spans(error: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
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

/// Whether the suggested edit only spells out what an older edition left unsaid. Any other would
/// hide a mistake in the code.
fn spells_out(bundle: &Bundle, span: &DiagnosticSpan) -> bool {
    let old = bundle.text().get(span.byte_start as usize..span.byte_end as usize);
    let is_unsaid = |text: &str| {
        let mut words = text.split([' ', '&', '(', ')', '<', '>']);
        words.all(|word| matches!(word, "" | "mut" | "ref" | "dyn" | "unsafe" | "..." | "..="))
    };
    let edit = old.zip(span.suggested_replacement.as_deref());
    edit.is_some_and(|(old, new)| old != new && is_unsaid(old) && is_unsaid(new))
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

    pub fn rule_out_machine_trouble(&self) -> anyhow::Result<()> {
        crate::workspace::rule_out_machine_trouble(&self.errors, &self.rest)
    }

    /// Whether an unresolved name is that of this crate.
    pub fn misses(&self, name: &str) -> bool {
        let unresolved =
            self.errors.iter().filter(|it| code(it).is_some_and(|it| UNRESOLVED.contains(&it)));
        let mut quoted = unresolved.flat_map(|error| error.message.split('`').skip(1).step_by(2));
        quoted.any(|path| path.split("::").any(|it| it == name))
    }

    /// Takes rustc's fixes for code that was written in an edition before `edition`, such as
    /// for the pattern `|(_, &x)|`, which needs the types. Returns whether there is any.
    pub fn fix_edition(&self, bundle: &mut Bundle, edition: u16) -> bool {
        let is_older = |span: &DiagnosticSpan| {
            span.file_name == FILE
                && bundle.listing.edition(span.byte_start as usize).is_some_and(|it| it < edition)
        };
        let mut fixes = BTreeSet::new();
        for error in &self.errors {
            if let Some(lint) =
                code(error).filter(|it| DENIED_IN_2024.contains(it) && spans(error).any(is_older))
            {
                fixes.insert((0, 0, format!("#![allow({lint})] ")));
            }
            let is_of_edition = code(error).is_none_or(|it| OF_EDITIONS.contains(&it));
            let is_fix = |hint: &&Diagnostic| {
                let limits_borrows = |it: &DiagnosticSpan| {
                    it.suggested_replacement.as_ref().is_some_and(|it| it.contains("use<"))
                };
                !hint.spans.is_empty()
                    && hint.spans.iter().all(is_older)
                    && (edition >= 2024 && hint.spans.iter().any(limits_borrows)
                        || is_of_edition && hint.spans.iter().all(|span| spells_out(bundle, span)))
            };
            let spans = error.children.iter().find(is_fix).into_iter().flat_map(|hint| &hint.spans);
            fixes.extend(spans.filter_map(|it| {
                Some((it.byte_start, it.byte_end, it.suggested_replacement.clone()?))
            }));
        }
        // From the end, so that the positions hold. One that overlaps the last waits for a new
        // compile.
        let mut free = u32::MAX;
        for (start, end, text) in fixes.iter().rev() {
            if *end <= free {
                bundle.listing.replace(*start as usize..*end as usize, text);
                free = *start;
            }
        }
        !fixes.is_empty()
    }

    /// The doubts that came true, then `complaint` and the first errors, with their places in the
    /// original files.
    pub fn rejection(&self, bundle: &Bundle, complaint: &str) -> Rejection {
        let origin = |span: &DiagnosticSpan| bundle.listing.origin(span.byte_start as usize);
        let is_foreseeable = |error: &&Diagnostic| {
            code(error).is_none_or(|it| UNRESOLVED.contains(&it) || MISSING.contains(&it))
        };
        let errors = self.errors.iter().filter(is_foreseeable);
        let places: BTreeSet<Place> = errors.flat_map(spans).filter_map(origin).collect();
        let came_true = bundle.doubts.iter().filter(|doubt| places.contains(&doubt.place));
        let subjects: Vec<_> = came_true.map(|doubt| &doubt.subject).collect();
        let mut doubts: Vec<_> =
            bundle.doubts.iter().filter(|it| subjects.contains(&&it.subject)).collect();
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
        Rejection {
            message: message + &self.rest,
            headline: headline.unwrap_or_default(),
            errors: self.errors.len(),
            was_foreseen: !doubts.is_empty(),
        }
    }
}
