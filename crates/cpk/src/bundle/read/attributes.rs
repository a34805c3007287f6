//! Leaves out a library's attributes that serve only its documentation and its lints.

use super::source::{Source, TokenKind};

pub fn drop_needless(source: &mut Source) {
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
        } else if source.word(at) == "!" && source.name(at.wrapping_sub(1)).is_some() {
            // In a macro's rules or arguments, an attribute may be part of what is matched.
            let open = at + 1 + usize::from(source.word_before(at) == "macro_rules");
            at = if source.is(open, TokenKind::Open) { source.after(open) } else { at + 1 };
        } else {
            at += 1;
        }
    }
}

/// Hides the attributes of a library's root that only a crate, not a module, can have.
pub fn drop_crate_level(source: &mut Source) {
    for attribute in source.attributes(0).collect::<Vec<_>>() {
        if source.word(attribute.start - 2) == "!" && source.word(attribute.start) != "allow" {
            source.hide_attribute(attribute);
        }
    }
}
