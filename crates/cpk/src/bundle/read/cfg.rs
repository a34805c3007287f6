//! Conditional compilation. Tests and cargo features are decided here; whatever depends on the
//! machine or the profile stays for the judge's compiler to decide.

use crate::syntax::Source;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// A predicate that always holds.
pub(crate) const ALWAYS: &str = "all()";
/// A predicate that never holds.
pub(crate) const NEVER: &str = "any()";

/// Applies every `cfg`, `cfg_attr` and `cfg!` that can be decided, and hides tests.
pub(super) fn configure(source: &mut Source, syntax: &syn::File, features: &BTreeSet<String>) {
    let (mut switched_off, mut exported_until) = (Vec::new(), 0);
    for (at, is_argument) in source.in_macro_arguments().into_iter().enumerate() {
        // An exported macro sees the features of the crate that calls it.
        let features = (at >= exported_until).then_some(features);
        if source.has_words(at, &["cfg", "!", "("]) {
            decide(source, source.inside(at + 2), features);
        }
        let Some(attribute) = source.attribute(at) else { continue };
        let name = attribute.start;
        if source.word(name) == "macro_export" {
            let keyword = source.after_attributes(at);
            exported_until = source.macro_tokens(keyword).map_or(exported_until, |rules| rules.end);
        } else if source.word(name) == "test" && attribute.len() == 1 {
            switched_off.push(at);
        } else if matches!(source.word(name), "cfg" | "cfg_attr") && source.word(name + 1) == "(" {
            let parts = source.split_at_commas(source.inside(name + 1));
            let Some(predicate) = parts.first() else { continue };
            let is_cfg = source.word(name) == "cfg";
            match decide(source, predicate.clone(), features) {
                Some(false) if is_cfg => switched_off.push(at),
                // A macro may need the attribute to be there, as `cfg_if!` does, or its variables.
                _ if is_argument || attribute.clone().any(|at| source.word(at) == "$") => {}
                Some(holds) if holds == is_cfg => source.hide_attribute(attribute),
                _ => {}
            }
        }
    }
    if !switched_off.is_empty() {
        Remover { source, switched_off }.visit_file(syntax);
    }
}

/// Each feature that the code asks for, with its token.
pub(super) fn features_in(source: &Source) -> impl Iterator<Item = (String, usize)> {
    let asks = |&at: &usize| {
        source.has_words(at, &["feature", "="]) && matches!(source.word_before(at), "(" | ",")
    };
    source.all_tokens().filter(asks).filter_map(|at| Some((source.string(at + 2)?, at)))
}

/// Whether an inner `#![cfg(..)]` at `start` switches the module off.
pub(super) fn is_switched_off(source: &Source, start: usize) -> bool {
    source.attributes(start).any(|attribute| {
        source.is_inner(&attribute)
            && source.word(attribute.start) == "cfg"
            && source.edits.get(&(attribute.start + 2)).is_some_and(|edit| edit == NEVER)
    })
}

/// The predicate's value, if it is known here. Its known parts are rewritten as constants.
fn decide(
    source: &mut Source,
    tokens: Range<usize>,
    features: Option<&BTreeSet<String>>,
) -> Option<bool> {
    let at = tokens.start;
    let value = match (source.word(at), source.word(at + 1)) {
        ("feature", "=") => Some(features?.contains(&source.string(at + 2)?)),
        ("test" | "doc" | "doctest" | "docsrs", _) if tokens.len() == 1 => Some(false),
        (operator @ ("all" | "any" | "not"), "(") => {
            // A true part decides `any`, and a false part decides `all`. `not` is a negated `all`.
            let (negate, decisive) = (operator == "not", operator == "any");
            let parts = source.split_at_commas(source.inside(at + 1));
            let values: Vec<_> = parts.into_iter().map(|p| decide(source, p, features)).collect();
            if values.contains(&Some(decisive)) {
                Some(decisive != negate)
            } else {
                (!values.contains(&None)).then_some(decisive == negate)
            }
        }
        _ => None,
    }?;
    source.replace(tokens, if value { ALWAYS } else { NEVER });
    Some(value)
}

/// Hides the items and statements that carry a false `cfg`. Elsewhere, as on a field or inside a
/// macro, the code stays, under `cfg(any())`.
struct Remover<'a> {
    source: &'a mut Source,
    /// Where those attributes start, ascending.
    switched_off: Vec<usize>,
}

impl Remover<'_> {
    /// Hides `code` if it carries such an attribute. Returns whether something inside it remains
    /// to be hidden.
    fn remove(&mut self, code: &impl Spanned) -> bool {
        let bytes = code.span().byte_range();
        let tokens = self.source.tokens_in(bytes.clone());
        let next =
            self.switched_off.get(self.switched_off.partition_point(|&at| at < tokens.start));
        let Some(&first) = next.filter(|at| tokens.contains(at)) else { return false };
        let is_own = self.source.attributes(tokens.start).any(|attribute| attribute.end > first);
        if is_own {
            self.source.hide_bytes(bytes);
        }
        !is_own
    }
}

macro_rules! remove_from {
    ($($method:ident: $syntax:ident),*) => {$(
        fn $method(&mut self, code: &syn::$syntax) {
            if self.remove(code) {
                visit::$method(self, code);
            }
        }
    )*};
}

impl Visit<'_> for Remover<'_> {
    remove_from!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt
    );
}
