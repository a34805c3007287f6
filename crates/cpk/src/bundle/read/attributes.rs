//! Leaves out a library's attributes that serve its documentation, its lints, or a crate of its
//! own.

use crate::syntax::Source;

pub(super) fn drop_needless(source: &mut Source) {
    // A macro may insist on a doc comment, so an empty one stays.
    let in_arguments = source.in_macro_arguments();
    for &at in source.documented.iter().filter(|&&at| in_arguments.get(at) == Some(&true)) {
        let word = &source.text[source.tokens[at].bytes.clone()];
        source.edits.insert(at, format!("#[doc = \"\"] {word}"));
    }
    let mut at = 0;
    while at < source.tokens.len() {
        if let Some(attribute) = source.attribute(at) {
            let name = attribute.start;
            let needless = match source.word(name) {
                "doc" | "must_use" | "deprecated" | "rustfmt" | "clippy" => true,
                "warn" | "deny" | "forbid" => true,
                "allow" | "expect" => (source.split_at_commas(source.inside(name + 1)).iter())
                    .all(|lint| matches!(source.word(lint.start), "clippy" | "rustdoc" | "reason")),
                _ => false,
            };
            at = attribute.end;
            if needless {
                source.hide_attribute(attribute);
            }
        } else {
            // In a macro's rules or arguments, an attribute may be part of what is matched.
            at = source.macro_tokens(at).map_or(at + 1, |tokens| tokens.end);
        }
    }
}

/// `#[macro_export]` would put a macro beside the solution's own items, so it gives way to a
/// re-export from the library's module.
pub(super) fn drop_exports(source: &mut Source) {
    for at in source.all_tokens() {
        if let Some(attribute) = source.attribute(at)
            && attribute.clone().any(|at| source.word(at) == "macro_export")
        {
            source.hide_attribute(attribute);
        }
    }
}

/// Hides the attributes of a library's root that only a crate, not a module, can have.
pub(super) fn drop_crate_level(source: &mut Source) {
    for attribute in source.attributes(0).collect::<Vec<_>>() {
        if source.is_inner(&attribute) && source.word(attribute.start) != "allow" {
            source.hide_attribute(attribute);
        }
    }
}
