//! Rewrites code of an older edition so that it means the same in the judge's.

use super::source::{Source, TokenKind};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

pub fn migrate(source: &mut Source, syntax: &syn::File, from: u16, to: u16) {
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
        Captures { source, outer: Vec::new() }.visit_file(syntax);
    }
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
struct Captures<'a> {
    source: &'a mut Source,
    /// The type and constant parameters of the `impl` block around.
    outer: Vec<String>,
}

fn parameters(generics: &syn::Generics) -> impl Iterator<Item = String> {
    let types = generics.type_params().map(|parameter| parameter.ident.to_string());
    types.chain(generics.const_params().map(|parameter| parameter.ident.to_string()))
}

impl Captures<'_> {
    fn restrict(&mut self, signature: &syn::Signature, outer: Vec<String>) {
        let syn::ReturnType::Type(_, returned) = &signature.output else { return };
        if !matches!(**returned, syn::Type::ImplTrait(_)) {
            return;
        }
        let source = &mut *self.source;
        let returned = source.tokens_in(returned.span().byte_range());
        let inputs = source.tokens_in(signature.paren_token.span.join().byte_range());
        let borrows = |at| source.word(at) == "&" || source.is(at, TokenKind::Lifetime);
        // `use<..>` cannot name the type of an `impl Trait` argument.
        if inputs.clone().any(borrows)
            && !inputs.clone().any(|at| source.word(at) == "impl")
            && !returned.clone().any(|at| borrows(at) || source.word(at) == "use")
        {
            let captured: Vec<_> =
                outer.into_iter().chain(parameters(&signature.generics)).collect();
            let last = returned.end - 1;
            let edit = format!("{} + use<{}>", source.word(last), captured.join(", "));
            source.edits.insert(last, edit);
        }
    }
}

impl Visit<'_> for Captures<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.restrict(&function.sig, Vec::new());
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if block.trait_.is_none() {
            self.outer = parameters(&block.generics).collect();
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.restrict(&method.sig, self.outer.clone());
    }
}
