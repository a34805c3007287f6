//! Turns parsed items into nodes of the program.

use super::expansion::Outline;
use super::impls::{self, Header};
use super::paths::{self, Import};
use super::program::{Kind, NodeId, Program};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{ForeignItem, Ident, ImplItem, Item, TraitItem};

impl Program {
    /// The tokens of `code`, unless a `cfg` has switched it off.
    pub(super) fn tokens_of(&self, file: usize, code: &impl Spanned) -> Option<Range<usize>> {
        let source = &self.files[file];
        let tokens = source.tokens_in(code.span().byte_range());
        source.visible(tokens.clone()).next().map(|_| tokens)
    }

    /// Adds any item but a module.
    pub(super) fn add_item(&mut self, module: NodeId, file: usize, item: &Item) {
        let Some(tokens) = self.tokens_of(file, item) else { return };
        let source = &self.files[file];
        let (kind, ident) = match item {
            Item::Struct(item) => (Kind::Type, Some(&item.ident)),
            Item::Enum(item) => (Kind::Type, Some(&item.ident)),
            Item::Union(item) => (Kind::Type, Some(&item.ident)),
            Item::Trait(item) => (Kind::Trait, Some(&item.ident)),
            Item::Fn(item) => (Kind::Value, Some(&item.sig.ident)),
            Item::Const(item) => (Kind::Value, Some(&item.ident)),
            Item::Static(item) => (Kind::Value, Some(&item.ident)),
            Item::Type(item) => {
                let target = source.tokens_in(item.ty.span().byte_range());
                let head = impls::head_of_type(source, file, target).filter(|head| {
                    item.generics.type_params().all(|it| it.ident != head.segments[0])
                });
                (Kind::Alias(head), Some(&item.ident))
            }
            Item::Impl(item) => {
                let keyword = source.tokens_in(item.impl_token.span.byte_range()).start;
                (Kind::Impl(Box::new(Header::read(source, file, keyword))), None)
            }
            Item::Macro(item) if item.ident.is_some() => (Kind::Macro, item.ident.as_ref()),
            Item::Macro(_) | Item::ForeignMod(_) => (Kind::Opaque(Outline::default()), None),
            Item::Use(_) | Item::ExternCrate(_) => (Kind::Use, None),
            _ => (Kind::Unknown, None),
        };
        let id = self.add(module, kind, &name_of(ident), tokens);
        let name = self.nodes[id].name.clone();
        match self.nodes[id].kind {
            Kind::Macro => self.macros.entry(name).or_default().push(id),
            Kind::Use => {
                for import in paths::imports(&self.files[file], file, self.keyword(id)) {
                    self.add_import(id, import);
                }
            }
            _ if ident.is_some() => self.bind(module, &name, id),
            _ => {}
        }
        self.add_parts(id, item);
    }

    fn add_parts(&mut self, id: NodeId, item: &Item) {
        match item {
            Item::Enum(item) => {
                item.variants.iter().for_each(|it| self.bind(id, &name_of(Some(&it.ident)), id));
            }
            Item::Impl(item) => {
                for member in &item.items {
                    match member {
                        ImplItem::Fn(it) => self.add_member(id, member, Some(&it.sig.ident)),
                        ImplItem::Const(it) => self.add_member(id, member, Some(&it.ident)),
                        _ => self.add_member(id, member, None),
                    }
                }
            }
            Item::Trait(item) => {
                for member in &item.items {
                    match member {
                        TraitItem::Fn(it) => self.add_member(id, member, Some(&it.sig.ident)),
                        TraitItem::Const(it) => self.add_member(id, member, Some(&it.ident)),
                        _ => self.add_member(id, member, None),
                    }
                }
            }
            Item::ForeignMod(item) => {
                self.nodes[id].name = "extern".into();
                for foreign in &item.items {
                    let ident = match foreign {
                        ForeignItem::Fn(it) => &it.sig.ident,
                        ForeignItem::Static(it) => &it.ident,
                        _ => continue,
                    };
                    self.bind(self.nodes[id].module, &name_of(Some(ident)), id);
                }
            }
            _ => {}
        }
    }

    fn add_member(&mut self, block: NodeId, member: &impl Spanned, ident: Option<&Ident>) {
        if let Some(tokens) = self.tokens_of(self.nodes[block].file, member) {
            self.add(block, Kind::Member, &name_of(ident), tokens);
        }
    }

    fn add_import(&mut self, statement: NodeId, import: Import) {
        let name = import.name.clone();
        let id = self.add(statement, Kind::Import(import), name.as_deref().unwrap_or(""), 0..0);
        let from_macro = matches!(self.nodes[statement].kind, Kind::Opaque(_));
        self.nodes[id].public = self.nodes[statement].public || from_macro;
        self.bind(self.nodes[id].module, name.as_deref().unwrap_or("*"), id);
    }

    /// Binds what macro calls may define. Every crate must be loaded first.
    pub(super) fn outline_macro_calls(&mut self) {
        for id in 0..self.nodes.len() {
            if !matches!(self.nodes[id].kind, Kind::Opaque(_)) || self.nodes[id].name == "extern" {
                continue;
            }
            let outline = Outline::of(self, id);
            self.nodes[id].public = true;
            for name in &outline.names {
                self.bind(self.nodes[id].module, name, id);
                if outline.defines_macros {
                    self.macros.entry(name.clone()).or_default().push(id);
                }
            }
            outline.imports.iter().for_each(|import| self.add_import(id, import.clone()));
            self.nodes[id].kind = Kind::Opaque(outline);
        }
        for node in self.nodes.iter_mut().filter(|node| node.name == "extern") {
            node.public = true;
        }
    }
}

fn name_of(ident: Option<&Ident>) -> String {
    ident.map_or_else(String::new, |ident| ident.to_string().trim_start_matches("r#").to_owned())
}
