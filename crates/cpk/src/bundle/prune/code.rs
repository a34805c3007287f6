//! The tokens that one item stands for: its own, and the rules of the macros that it calls.

use super::Reach;
use super::references::References;
use crate::bundle::resolve::{LookupSite, Meaning, Namespace, Resolution};
use crate::bundle::tree::{Extern, NodeId};
use crate::syntax::{Import, RustPath};
use std::collections::HashSet;
use std::ops::Range;

/// An item with the rules of the macros that it calls. Their paths are looked up where they are
/// called, so all of it shares one scope.
pub(super) struct Code<'a> {
    pub(super) item: NodeId,
    pub(super) parts: Vec<Part<'a>>,
    /// Whether a macro's variables may stand for methods, macros or parts of paths.
    pub(super) splices_names: bool,
    /// The `use` statements inside, each with its owner.
    pub(super) imports: Vec<(NodeId, Import)>,
    has_modules: bool,
}

/// The tokens of the item itself, or the rules of one macro.
pub(super) struct Part<'a> {
    /// The item or the macro.
    pub(super) owner: NodeId,
    pub(super) references: References<'a>,
}

impl<'a> Code<'a> {
    /// What each part refers to.
    pub(super) fn references(&self) -> impl Iterator<Item = &References<'a>> + Clone {
        self.parts.iter().map(|part| &part.references)
    }

    fn add(&mut self, owner: NodeId, references: References<'a>) {
        self.splices_names |= references.splices_names;
        self.has_modules |= !references.modules.is_empty();
        for import in &references.imports {
            let is_same = |(other, it): &(NodeId, Import)| {
                *other == owner
                    && it.binding == import.binding
                    && it.path.segments == import.path.segments
            };
            if !self.imports.iter().any(is_same) {
                self.imports.push((owner, import.clone()));
            }
        }
        self.parts.push(Part { owner, references });
    }

    /// A path in the tokens of `owner`, followed by the paths that it may be short for, given the
    /// `use` statements inside the code. Each comes with the owner of its first segment.
    pub(super) fn readings(&self, owner: NodeId, path: &RustPath) -> Vec<(NodeId, RustPath)> {
        let mut readings = vec![(owner, path.clone())];
        let mut unused: Vec<_> = self.imports.iter().collect();
        let mut next = 0;
        while let Some((owner, path)) = readings.get(next).cloned() {
            unused.retain(|(importer, import)| {
                let applies =
                    !path.global && (import.is_glob() || import.name() == Some(path.first()));
                if applies {
                    let mut reading = import.path.clone();
                    reading
                        .segments
                        .extend_from_slice(&path.segments[usize::from(!import.is_glob())..]);
                    readings.push((*importer, reading));
                }
                !applies
            });
            // Inside a module of the code's own, `super` is the module around the code.
            if self.has_modules && path.first() == "super" && path.segments.len() > 1 {
                readings.push((owner, RustPath { segments: path.segments[1..].to_vec(), ..path }));
            }
            next += 1;
        }
        readings
    }
}

impl<'a> Reach<'a> {
    /// Collects the item and, transitively, the rules of the macros that it calls, and keeps those.
    pub(super) fn gather(&mut self, item: NodeId, tokens: Range<usize>) -> Code<'a> {
        let tree = self.tree;
        let (parts, imports) = Default::default();
        let mut code = Code { item, parts, splices_names: false, imports, has_modules: false };
        code.add(item, References::of(tree.source_of(item), tokens));
        let (mut owners, mut next) = (HashSet::from([item]), 0);
        while let Some(Part { owner, references }) = code.parts.get(next) {
            let (splices, imports) = (code.splices_names, code.imports.len());
            let mut called = Vec::new();
            for mention in references.mentions.iter().filter(|it| splices || it.arguments.is_some())
            {
                for (author, path) in code.readings(*owner, &mention.path) {
                    let found = self.resolve(item, author, &path, &[Namespace::Macro]);
                    if found.nodes().next().is_some() {
                        self.take(item, &path, &found, false);
                        called.extend(
                            found.nodes().filter(|&id| tree.is_macro(id) && owners.insert(id)),
                        );
                    }
                }
            }
            // A macro that is only defined here calls nothing yet.
            for id in called.into_iter().filter(|_| !tree.is_macro(item)) {
                code.add(id, References::of(tree.source_of(id), tree.nodes[id].tokens.clone()));
            }
            // A new import or splice can give the earlier parts new meanings.
            next = if (splices, imports) == (code.splices_names, code.imports.len()) {
                next + 1
            } else {
                0
            };
        }
        code
    }

    /// Resolves a path in the tokens of `owner` as if it stood in `item`. It also finds the macros
    /// that need no import.
    pub(super) fn resolve(
        &self,
        item: NodeId,
        owner: NodeId,
        path: &RustPath,
        namespaces: &[Namespace],
    ) -> Resolution {
        let tree = self.tree;
        let site = LookupSite { author: tree.nodes[owner].krate, ..LookupSite::of(tree, item) };
        let mut found = self.resolver.resolve(site, path, namespaces);
        if namespaces == [Namespace::Macro]
            && let Some(name) = path.as_name()
        {
            let own =
                tree.attribute(owner, "local_inner_macros").map(|_| Extern::Inlined(site.author));
            let is_used = |&id: &NodeId| {
                let exporter = Extern::Inlined(tree.nodes[id].krate);
                own.iter().chain(&tree.crate_of(item).macro_uses).any(|it| *it == exporter)
            };
            let exported = tree.macros_named(name).filter(|&id| tree.is_exported_macro(id));
            exported.filter(is_used).for_each(|id| found.add(Meaning::Node(id)));
        }
        found
    }
}
