//! Keeps what a returned `impl Trait` borrows when its code moves to edition 2024.
//!
//! In that edition it borrows from every argument, unless `use<..>` says otherwise. In older ones,
//! it borrowed only the lifetimes that it names.

use crate::syntax::Source;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// Adds `use<..>` to each returned `impl Trait` that would otherwise borrow more.
pub(super) fn restrict(source: &mut Source, syntax: &syn::File) {
    CaptureLimiter { source, outer: None }.visit_file(syntax);
}

struct CaptureLimiter<'a, 'ast> {
    source: &'a mut Source,
    /// The parameters of the `impl` block around.
    outer: Option<&'ast syn::Generics>,
}

impl CaptureLimiter<'_, '_> {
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

impl<'ast> Visit<'ast> for CaptureLimiter<'_, 'ast> {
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
