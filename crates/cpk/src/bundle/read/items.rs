//! Turns parsed items into nodes of the tree.

use crate::bundle::tree::{FileId, ItemTree, MacroCall, NodeId, NodeKind};
use crate::syntax::{self, ImplHeader};
use std::ops::Range;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Ident, ImplItem, Item, TraitItem};

impl ItemTree {
    /// The tokens of `code`, unless a `cfg` has switched it off.
    pub(super) fn tokens_of(&self, file: FileId, code: &impl Spanned) -> Option<Range<usize>> {
        let source = &self.files[file];
        let tokens = source.tokens_in(code.span().byte_range());
        source.visible(tokens.clone()).next().map(|_| tokens)
    }

    /// Adds any item but a module to `parent`, which is a module or a macro call.
    pub(super) fn add_item(&mut self, parent: NodeId, file: FileId, item: &Item) {
        let Some(tokens) = self.tokens_of(file, item) else { return };
        let source = &self.files[file];
        let (kind, ident) = match item {
            Item::Struct(item) => (NodeKind::Type, Some(&item.ident)),
            Item::Enum(item) => (NodeKind::Type, Some(&item.ident)),
            Item::Union(item) => (NodeKind::Type, Some(&item.ident)),
            Item::Trait(item) => (NodeKind::Trait, Some(&item.ident)),
            Item::Fn(item) => (NodeKind::Value, Some(&item.sig.ident)),
            Item::Const(item) => (NodeKind::Value, Some(&item.ident)),
            Item::Static(item) => (NodeKind::Value, Some(&item.ident)),
            Item::Type(item) => {
                let target = source.tokens_in(item.ty.span().byte_range());
                let head = syntax::head_of_type(source, target)
                    .filter(|head| item.generics.type_params().all(|it| it.ident != head.first()));
                (NodeKind::Alias(head), Some(&item.ident))
            }
            Item::Impl(item) => {
                let keyword = source.tokens_in(item.impl_token.span.byte_range()).start;
                (NodeKind::Impl(Box::new(ImplHeader::read(source, keyword))), None)
            }
            Item::Macro(item) if item.ident.is_some() => {
                (NodeKind::Macro(item.mac.tokens.clone()), item.ident.as_ref())
            }
            Item::Macro(item) if last_name(&item.mac.path) != "thread_local" => {
                (NodeKind::Call(MacroCall::Unclear(Box::new(item.mac.clone()))), None)
            }
            Item::Macro(_) | Item::ForeignMod(_) => (NodeKind::Block, None),
            Item::Use(_) | Item::ExternCrate(_) => (NodeKind::Use, None),
            _ => (NodeKind::Unknown, None),
        };
        let id = self.add(parent, file, tokens, kind, ident.map(name_of));
        let module = self.module_of(id);
        match (&self.nodes[id].kind, ident.map(name_of)) {
            (NodeKind::Macro(_), Some(name)) => self.add_macro(id, name),
            (NodeKind::Use, _) => self.add_imports(id),
            (NodeKind::Block, _) => self.bind_block(id),
            (_, Some(name)) => self.bind(module, &name, id),
            (_, None) => {}
        }
        match item {
            Item::Enum(item) => {
                item.variants.iter().for_each(|it| self.bind(id, &name_of(&it.ident), id))
            }
            Item::Impl(item) => item.items.iter().for_each(|member| match member {
                ImplItem::Fn(it) => {
                    self.add_member(id, member, Some(&it.sig.ident), arguments(&it.sig))
                }
                ImplItem::Const(it) => self.add_member(id, member, Some(&it.ident), None),
                _ => self.add_member(id, member, None, None),
            }),
            Item::Trait(item) => {
                self.scopes.entry(module).or_default().push(id);
                item.items.iter().for_each(|member| match member {
                    TraitItem::Fn(it) => {
                        self.add_member(id, member, Some(&it.sig.ident), arguments(&it.sig))
                    }
                    TraitItem::Const(it) => self.add_member(id, member, Some(&it.ident), None),
                    _ => self.add_member(id, member, None, None),
                })
            }
            _ => {}
        }
    }

    /// Adds a module without its items. `contents` are the tokens between its braces, or in its file.
    pub(super) fn add_module(
        &mut self,
        parent: NodeId,
        file: FileId,
        tokens: Range<usize>,
        name: &str,
        contents: (FileId, Range<usize>),
    ) -> NodeId {
        let kind = NodeKind::Module { file: contents.0, body: contents.1 };
        let id = self.add(parent, file, tokens, kind, Some(name.into()));
        self.bind(self.module_of(id), name, id);
        id
    }

    fn add_member(
        &mut self,
        block: NodeId,
        member: &impl Spanned,
        ident: Option<&Ident>,
        arguments: Option<usize>,
    ) {
        let file = self.nodes[block].file;
        if let Some(tokens) = self.tokens_of(file, member) {
            self.add(block, file, tokens, NodeKind::Member { arguments }, ident.map(name_of));
        }
    }

    fn add_macro(&mut self, id: NodeId, name: String) {
        if self.attribute(id, "macro_export").is_some() {
            self.nodes[id].public = true;
            self.bind(self.crate_of(id).root, &name, id);
        }
        self.macros.entry(name).or_default().push(id);
    }

    fn add_imports(&mut self, statement: NodeId) {
        let (file, module) = (self.nodes[statement].file, self.module_of(statement));
        for import in syntax::imports(&self.files[file], self.keyword(statement)) {
            let (tokens, name) =
                (self.nodes[statement].tokens.clone(), import.name().map(String::from));
            let id = self.add(statement, file, tokens, NodeKind::Import(import), name.clone());
            name.inspect(|name| self.bind(module, name, id));
            self.scopes.entry(module).or_default().push(id);
        }
    }

    /// Binds the functions and statics that an `extern` block or a `thread_local!` declares.
    fn bind_block(&mut self, id: NodeId) {
        let source = self.source_of(id);
        let defines = |&at: &usize| matches!(source.word_before(at), "fn" | "static" | "mut");
        let names = source.visible(self.nodes[id].tokens.clone()).filter(defines);
        let names: Vec<_> = names.filter_map(|at| source.name(at)).map(String::from).collect();
        names.iter().for_each(|name| self.bind(self.module_of(id), name, id));
        self.nodes[id].public = true;
    }
}

/// The number of a method's arguments besides `self`; none for a function without `self`.
fn arguments(signature: &syn::Signature) -> Option<usize> {
    signature.receiver().map(|_| signature.inputs.len() - 1)
}

pub(super) fn name_of(ident: &Ident) -> String {
    ident.unraw().to_string()
}

pub(super) fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|segment| name_of(&segment.ident)).unwrap_or_default()
}
