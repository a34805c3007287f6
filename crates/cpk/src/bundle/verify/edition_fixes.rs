//! Applies rustc's own fixes to code of an older edition. They cover what needs the types, such as
//! the pattern `|(_, &x)|`.

use super::failure::spans;
use crate::bundle::write::Listing;
use crate::cargo::{FILE, code};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use std::collections::BTreeSet;

/// The errors for a trait object without `dyn`, and for a `...` pattern. The other errors that a
/// newer edition brings have no code.
const EDITION_ERRORS: [&str; 2] = ["E0782", "E0783"];
/// Lints that are errors only from edition 2024 on.
const DENIED_IN_2024: [&str; 2] = ["never_type_fallback_flowing_into_unsafe", "static_mut_refs"];

/// A text to put in the place of the bytes from `start` to `end`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fix {
    start: usize,
    end: usize,
    text: String,
}

impl Fix {
    fn at_top(text: String) -> Self {
        Self { start: 0, end: 0, text }
    }

    fn suggested_in(span: &DiagnosticSpan) -> Option<Self> {
        let text = span.suggested_replacement.clone()?;
        Some(Self { start: span.byte_start as usize, end: span.byte_end as usize, text })
    }
}

/// Fixes those `errors` that come from code of an edition before `edition`. Returns whether there
/// was anything to fix.
pub(super) fn apply(errors: &[Diagnostic], listing: &mut Listing, edition: u16) -> bool {
    let fixes: BTreeSet<_> = errors.iter().flat_map(|it| fixes_for(it, listing, edition)).collect();
    // Going backwards keeps the positions valid. A fix that overlaps another waits for the next
    // compile.
    let mut untouched_until = usize::MAX;
    for fix in fixes.iter().rev() {
        if fix.end <= untouched_until {
            listing.replace(fix.start..fix.end, &fix.text);
            untouched_until = fix.start;
        }
    }
    !fixes.is_empty()
}

fn fixes_for(error: &Diagnostic, listing: &Listing, edition: u16) -> Vec<Fix> {
    let is_older = |span: &DiagnosticSpan| {
        span.file_name == FILE
            && listing.edition(span.byte_start as usize).is_some_and(|it| it < edition)
    };
    let limits_borrows = |span: &DiagnosticSpan| {
        span.suggested_replacement.as_ref().is_some_and(|it| it.contains("use<"))
    };
    let is_edition_error = code(error).is_none_or(|it| EDITION_ERRORS.contains(&it));
    let is_fix = |hint: &&Diagnostic| {
        !hint.spans.is_empty()
            && hint.spans.iter().all(is_older)
            && (edition >= 2024 && hint.spans.iter().any(limits_borrows)
                || is_edition_error && hint.spans.iter().all(|span| spells_out(listing, span)))
    };
    let lint = code(error).filter(|it| DENIED_IN_2024.contains(it) && spans(error).any(is_older));
    let allowance = lint.map(|lint| Fix::at_top(format!("#![allow({lint})] ")));
    let suggested = error.children.iter().find(is_fix).into_iter().flat_map(|hint| &hint.spans);
    suggested.filter_map(Fix::suggested_in).chain(allowance).collect()
}

/// Whether the suggested edit only spells out what an older edition left unsaid. Any other would
/// hide a mistake in the code.
fn spells_out(listing: &Listing, span: &DiagnosticSpan) -> bool {
    let old = listing.text.get(span.byte_start as usize..span.byte_end as usize);
    let is_unsaid = |text: &str| {
        let mut words = text.split([' ', '&', '(', ')', '<', '>']);
        words.all(|word| matches!(word, "" | "mut" | "ref" | "dyn" | "unsafe" | "..." | "..="))
    };
    let edit = old.zip(span.suggested_replacement.as_deref());
    edit.is_some_and(|(old, new)| old != new && is_unsaid(old) && is_unsaid(new))
}
