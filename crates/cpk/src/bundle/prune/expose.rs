//! For snippets: keeps the imported modules and structures whole, since the code that will use
//! them is not written yet.

use super::Reach;
use super::facts::Fact;
use super::references::References;
use crate::bundle::resolve::{ANY_NAMESPACE, Meaning, Namespace};
use crate::bundle::tree::{NodeId, NodeKind};
use anyhow::{Result, bail};
use std::collections::BTreeSet;

impl Reach<'_> {
    /// Keeps all that a user can get at from these imports: the public items of modules,
    /// the public members of types, the types in their signatures, and every path to these.
    pub(super) fn expose(&mut self, imports: &[NodeId]) -> Result<()> {
        let tree = self.tree;
        let mut stack = Vec::new();
        for (id, import) in imports.iter().filter_map(|&id| Some((id, tree.import(id)?))) {
            self.keep(id);
            let found = self.resolver.follow(id, ANY_NAMESPACE);
            if found.nodes().next().is_none() {
                bail!("there is no `{}`", import.path.segments.join("::"));
            }
            stack.extend(found.nodes());
        }
        let mut exposed = BTreeSet::new();
        while let Some(id) = stack.pop() {
            if exposed.insert(id) {
                self.keep(id);
                stack.extend(self.exposed_by(id));
            }
        }
        for (id, import) in tree.imports() {
            let leads_to = |meaning| {
                exposed.contains(&meaning)
                    || import.is_glob() && exposed.iter().any(|&it| tree.is_within(it, meaning))
            };
            if self.is_plainly_public(id)
                && self.resolver.follow(id, ANY_NAMESPACE).nodes().any(leads_to)
            {
                self.keep(id);
            }
        }
        Ok(())
    }

    /// Whether it has `pub`, and not `pub(crate)` or the like.
    fn is_plainly_public(&self, id: NodeId) -> bool {
        self.tree.source_of(id).word_before(self.tree.keyword(id)) == "pub"
    }

    /// The nodes that a user can get at directly from this one.
    fn exposed_by(&mut self, id: NodeId) -> Vec<NodeId> {
        let (tree, node) = (self.tree, &self.tree.nodes[id]);
        match node.kind {
            NodeKind::Module { .. } | NodeKind::Call(_) | NodeKind::Use => {
                let is_offered = |&child: &NodeId| {
                    self.is_plainly_public(child)
                        || matches!(tree.nodes[child].kind, NodeKind::Block)
                };
                // A call is no item itself; what it makes stands in its place.
                let items = node.children.iter().flat_map(|child| match tree.nodes[*child].kind {
                    NodeKind::Call(_) => &tree.nodes[*child].children[..],
                    _ => std::slice::from_ref(child),
                });
                let macros = tree.macros.values().flatten().copied();
                let exported =
                    macros.filter(|&it| tree.is_exported_macro(it) && tree.is_within(it, id));
                return items.copied().filter(is_offered).chain(exported).collect();
            }
            NodeKind::Import(_) => {
                return self.resolver.follow(id, ANY_NAMESPACE).nodes().collect();
            }
            _ => {}
        }
        let mut next = self.signature_types(id);
        if matches!(node.kind, NodeKind::Trait | NodeKind::Impl(_)) {
            next.extend(&node.children);
            let names = node.children.iter().filter_map(|&member| tree.nodes[member].name.as_ref());
            names.for_each(|name| self.use_name(Fact::TraitMember, node.krate, name));
        }
        let is_offered = |&other: &NodeId| match tree.nodes[other].kind {
            NodeKind::Member { .. } => self.is_plainly_public(other),
            NodeKind::Impl(_) => matches!(node.kind, NodeKind::Type),
            _ => false,
        };
        next.extend(self.facts.waiting_for(&Fact::Kept(id)).filter(is_offered));
        next
    }

    /// The public types and traits that an item shows outside its body.
    fn signature_types(&self, id: NodeId) -> Vec<NodeId> {
        let tree = self.tree;
        let (node, source) = (&tree.nodes[id], tree.source_of(id));
        let mut shown = vec![node.tokens.clone()];
        if let Some(body) = source.find(node.tokens.start, &["{", ";"]) {
            shown[0].end = body.min(node.tokens.end);
            if matches!(node.kind, NodeKind::Type) && source.word(body) == "{" {
                let is_enum = source.word(tree.keyword(id)) == "enum";
                let fields = source.split_at_commas(source.inside(body)).into_iter();
                shown.extend(
                    fields.filter(|it| is_enum || it.clone().any(|at| source.word(at) == "pub")),
                );
            }
        }
        let mentions = shown.into_iter().flat_map(|it| References::of(source, it).mentions);
        mentions
            .flat_map(|it| self.resolver.resolve_at(id, &it.path, &[Namespace::Type]).meanings)
            .filter_map(|meaning| match meaning {
                Meaning::Node(id) if !tree.is_module(id) && self.is_plainly_public(id) => Some(id),
                _ => None,
            })
            .collect()
    }
}
