//! Rewrites code of another edition so that it means the same in the judge's.

use crate::syntax::{Source, TokenKind};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

pub fn migrate(source: &mut Source, syntax: &syn::File, from: u16, to: u16) {
    if to < 2021 && 2021 <= from {
        keep_format_strings(source);
    }
    let crosses = |edition| from < edition && edition <= to;
    if !crosses(2018) && !crosses(2021) && !crosses(2024) {
        return;
    }
    for at in source.visible(0..source.tokens.len()).collect::<Vec<_>>() {
        let (before, word, next) = (source.word_before(at), source.word(at), source.word(at + 1));
        let after_abi = at + 1 + usize::from(source.is(at + 1, TokenKind::Literal));
        let is_fragment = before == ":" && source.word(at.wrapping_sub(3)) == "$";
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
                let start = if before == "::" && source.word(at - 2) == "std" {
                    at - 2 - usize::from(source.word_before(at - 2) == "::")
                } else {
                    at
                };
                source.edits.insert(source.after(at + 3) - 1, ") })".into());
                source.edits.insert(start, format!("(unsafe {{ {}", source.word(start)));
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
        Captures { source, outer: None }.visit_file(syntax);
    }
}

/// Each `ref`, and each `&` inside another pattern. Whether edition 2024 takes one depends on
/// types.
pub fn old_patterns(source: &Source, syntax: &syn::File) -> Vec<usize> {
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
    let refs = (0..source.tokens.len()).filter(|&at| source.word(at) == "ref");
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
        && source.word(at.wrapping_sub(2)) == "]"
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

/// The other way round, a lone message such as `"{x}"` needs an argument to be formatted.
fn keep_format_strings(source: &mut Source) {
    for at in 0..source.tokens.len() {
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

/// In 2024 a returned `impl Trait` borrows from every argument, unless `use<..>` says otherwise.
/// Before, it borrowed only the lifetimes that it names.
struct Captures<'a, 'ast> {
    source: &'a mut Source,
    /// The parameters of the `impl` block around.
    outer: Option<&'ast syn::Generics>,
}

impl Captures<'_, '_> {
    fn restrict(&mut self, signature: &syn::Signature, outer: Option<&syn::Generics>) {
        let source = &mut *self.source;
        let generics = || outer.into_iter().chain([&signature.generics]);
        let lifetimes = generics().flat_map(syn::Generics::lifetimes);
        let lifetimes: Vec<_> = lifetimes.map(|it| it.lifetime.to_string()).collect();
        let inputs = source.tokens_in(signature.paren_token.span.join().byte_range());
        let has = |word| inputs.clone().any(|at| source.word(at) == word);
        // `use<..>` cannot name the type of an `impl Trait` argument.
        if has("impl") || !has("&") && !has("'_") && lifetimes.is_empty() {
            return;
        }
        let mut returned = Returned::default();
        returned.visit_return_type(&signature.output);
        for opaque in returned.opaque_types {
            let mut inside = Returned::default();
            inside.visit_type_impl_trait(opaque);
            let tokens = source.tokens_in(opaque.span().byte_range());
            let has = |word: &str| tokens.clone().any(|at| source.word(at) == word);
            if has("use") {
                continue;
            }
            let named = lifetimes.iter().filter(|it| has(it) || has("Self")).cloned();
            let types = generics().flat_map(|it| it.type_params().map(|it| it.ident.to_string()));
            let values = generics().flat_map(|it| it.const_params().map(|it| it.ident.to_string()));
            let elided = inside.has_elided_lifetime.then(|| "'_".to_owned());
            let captured: Vec<_> = named.chain(elided).chain(types).chain(values).collect();
            let last = tokens.end - 1;
            source
                .edits
                .insert(last, format!("{} + use<{}>", source.word(last), captured.join(", ")));
        }
    }
}

impl<'ast> Visit<'ast> for Captures<'_, 'ast> {
    fn visit_item_fn(&mut self, function: &'ast syn::ItemFn) {
        self.restrict(&function.sig, None);
        visit::visit_item_fn(self, function);
    }

    fn visit_item_impl(&mut self, block: &'ast syn::ItemImpl) {
        if block.trait_.is_none() {
            let around = self.outer.replace(&block.generics);
            visit::visit_item_impl(self, block);
            self.outer = around;
        }
    }

    fn visit_impl_item_fn(&mut self, method: &'ast syn::ImplItemFn) {
        self.restrict(&method.sig, self.outer);
        visit::visit_impl_item_fn(self, method);
    }
}

/// What a return type holds, outside the `Fn(..)` in it, whose lifetimes are its own.
#[derive(Default)]
struct Returned<'ast> {
    opaque_types: Vec<&'ast syn::TypeImplTrait>,
    has_elided_lifetime: bool,
}

impl<'ast> Visit<'ast> for Returned<'ast> {
    fn visit_type_impl_trait(&mut self, opaque: &'ast syn::TypeImplTrait) {
        self.opaque_types.push(opaque);
        visit::visit_type_impl_trait(self, opaque);
    }

    fn visit_type_reference(&mut self, reference: &'ast syn::TypeReference) {
        self.has_elided_lifetime |= reference.lifetime.is_none();
        // After `&impl Trait`, a `+` would be ambiguous.
        if !matches!(*reference.elem, syn::Type::ImplTrait(_)) {
            visit::visit_type_reference(self, reference);
        }
    }

    fn visit_lifetime(&mut self, lifetime: &'ast syn::Lifetime) {
        self.has_elided_lifetime |= lifetime.ident == "_";
    }

    fn visit_parenthesized_generic_arguments(&mut self, _: &syn::ParenthesizedGenericArguments) {}
}
