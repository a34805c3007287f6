//! Rewrites code of another edition so that it means the same in the judge's.

use super::captures;
use crate::syntax::{Source, TokenKind};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;

pub(super) fn migrate(source: &mut Source, syntax: &syn::File, from: u16, to: u16) {
    if to < 2021 && 2021 <= from {
        keep_format_strings(source);
    }
    let crosses = |edition| from < edition && edition <= to;
    if !crosses(2018) && !crosses(2021) && !crosses(2024) {
        return;
    }
    for at in code(source) {
        let (before, word, next) = (source.word_before(at), source.word(at), source.word(at + 1));
        let after_abi = at + 1 + usize::from(source.is(at + 1, TokenKind::Literal));
        let is_fragment = before == ":" && source.word_back(at, 3) == "$";
        let edit = match word {
            "try" if crosses(2018) && before != "$" => "r#try".into(),
            "..." if crosses(2021) && before != "," && before != ":" => "..=".into(),
            "pat" if crosses(2021) && is_fragment => "pat_param".into(),
            "panic" if crosses(2021) && next == "!" && is_plain_message(source, at + 2) => {
                source.edits.insert(at + 2, "(\"{}\", ".into());
                continue;
            }
            "into_iter" if crosses(2021) && follows_an_array(source, at) => "iter".into(),
            "env"
                if crosses(2024)
                    && matches!(source.word(at + 2), "set_var" | "remove_var")
                    && source.word(at + 3) == "(" =>
            {
                wrap_in_unsafe(source, at);
                continue;
            }
            "gen" if crosses(2024) && before != "$" => "r#gen".into(),
            "extern" if crosses(2024) && before != "unsafe" && source.word(after_abi) == "{" => {
                "unsafe extern".into()
            }
            "no_mangle" | "export_name" | "link_section" if crosses(2024) && before == "[" => {
                let close = source.after(at - 1) - 1;
                let edit = format!("unsafe({word}");
                source.edits.insert(close, ")]".into());
                edit
            }
            "macro_rules" if crosses(2024) && next == "!" => {
                keep_expr_fragments(source, source.inside(at + 3));
                continue;
            }
            _ => continue,
        };
        source.edits.insert(at, edit);
    }
    if crosses(2024) {
        captures::restrict(source, syntax);
    }
}

/// The visible tokens, without those that `stringify!` turns into text.
fn code(source: &Source) -> Vec<usize> {
    let mut text_end = 0;
    let is_code = |&at: &usize| {
        let text = source.macro_tokens(at).filter(|_| source.word(at) == "stringify");
        text_end = text_end.max(text.map_or(0, |it| it.end));
        at >= text_end
    };
    source.visible(source.all_tokens()).filter(is_code).collect()
}

/// Puts an `unsafe` block around the call `env::name(..)` whose `env` is at `at`.
fn wrap_in_unsafe(source: &mut Source, at: usize) {
    let start = if source.word_before(at) == "::" && source.word_back(at, 2) == "std" {
        at - 2 - usize::from(source.word_back(at, 3) == "::")
    } else {
        at
    };
    source.edits.insert(source.after(at + 3) - 1, ") })".into());
    source.edits.insert(start, format!("(unsafe {{ {}", source.word(start)));
}

/// The tokens that edition 2024 may refuse, depending on types: each `ref`, and each `&` inside
/// another pattern.
pub(super) fn old_patterns(source: &Source, syntax: &syn::File) -> Vec<usize> {
    struct Compound(Vec<Range<usize>>);
    impl Visit<'_> for Compound {
        fn visit_pat(&mut self, pattern: &syn::Pat) {
            match pattern {
                syn::Pat::Type(typed) => self.visit_pat(&typed.pat),
                syn::Pat::Ident(_) | syn::Pat::Reference(_) => {}
                _ => self.0.push(pattern.span().byte_range()),
            }
        }
    }
    let mut compound = Compound(Vec::new());
    compound.visit_file(syntax);
    let inside = compound.0.into_iter().flat_map(|bytes| source.tokens_in(bytes));
    let refs = source.all_tokens().filter(|&at| source.word(at) == "ref");
    inside.filter(|&at| source.word(at) == "&").chain(refs).collect()
}

/// Whether the method at `at` is called on `[a, b]`, which before 2021 gave references.
fn follows_an_array(source: &Source, at: usize) -> bool {
    let opens_it = |&open: &usize| source.after(open) == at - 1;
    let is_array = |open| {
        !matches!(source.word_before(open), "!" | ")" | "]" | "?")
            && source.name(open - 1).is_none()
    };
    source.word_before(at) == "."
        && source.word_back(at, 2) == "]"
        && (1..at - 2).rfind(opens_it).is_some_and(is_array)
}

/// Before 2021, the only argument of `panic!` is a message and not a format string.
fn is_plain_message(source: &Source, open: usize) -> bool {
    let arguments = source.inside(open);
    let is_clear = |at| source.is(at, TokenKind::Literal) && !source.word(at).contains(['{', '}']);
    source.word(open) == "("
        && source.split_at_commas(arguments.clone()).len() == 1
        && !is_clear(arguments.start)
        && source.word(arguments.start) != "$"
}

/// Before 2021, a lone message such as `"{x}"` is not formatted, so it becomes an argument that is.
fn keep_format_strings(source: &mut Source) {
    for at in code(source) {
        let position = match source.word(at) {
            "panic" | "unreachable" => 0,
            "assert" | "debug_assert" => 1,
            _ => continue,
        };
        let arguments = source.macro_tokens(at).map(|it| source.split_at_commas(it));
        if let Some([message]) = arguments.as_ref().and_then(|it| it.get(position..))
            && let text = source.word(message.start)
            && source.is(message.start, TokenKind::Literal)
            && text.contains(['{', '}'])
        {
            source.edits.insert(message.start, format!("\"{{}}\", format_args!({text})"));
        }
    }
}

/// In 2024 `$e:expr` also matches `_` and `const { .. }`, which a later rule may be meant for.
fn keep_expr_fragments(source: &mut Source, rules: Range<usize>) {
    let matchers: Vec<_> = (source.top_level(rules))
        .filter(|&at| source.word(source.after(at)) == "=>")
        .flat_map(|at| source.inside(at))
        .collect();
    if matchers.iter().any(|&at| matches!(source.word(at), "_" | "const")) {
        for at in matchers {
            if source.word(at) == "expr" && source.word_before(at) == ":" {
                source.edits.insert(at, "expr_2021".into());
            }
        }
    }
}
