//! For snippets: keeps the imported modules and structures whole, since the code that will use
//! them is not written yet.

use super::reach::Reach;
use super::references::References;
use super::resolve::{ANY_NAMESPACE, Namespace, Target};
use super::triggers::Trigger;
use crate::bundle::read::program::{Kind, NodeId};
use anyhow::{Result, bail};
use std::collections::BTreeSet;

impl Reach<'_> {
    /// Keeps all that a user can get at from these imports: the public items of modules,
    /// the public members of types, the types in their signatures, and every path to these.
    pub fn expose(&mut self, imports: &[NodeId], triggers: &[(NodeId, Trigger)]) -> Result<()> {
        let program = self.program;
        let mut stack = Vec::new();
        for (id, import) in imports.iter().filter_map(|&id| Some((id, program.import(id)?))) {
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
                stack.extend(self.exposed_by(id, triggers));
            }
        }
        let mut reexports: Vec<_> = program.imports().collect();
        reexports.retain(|&id| self.is_plainly_public(program.nodes[id].parent));
        for id in reexports {
            let is_glob = program.nodes[id].name.is_empty();
            let found = self.resolver.follow(id, ANY_NAMESPACE);
            let leads_to = |target| {
                exposed.contains(&target)
                    || is_glob && exposed.iter().any(|&it| program.is_within(it, target))
            };
            if found.nodes().any(leads_to) {
                self.keep(id);
            }
        }
        Ok(())
    }

    fn is_plainly_public(&self, id: NodeId) -> bool {
        self.program.source_of(id).word_before(self.program.keyword(id)) == "pub"
    }

    fn exposed_by(&mut self, id: NodeId, triggers: &[(NodeId, Trigger)]) -> Vec<NodeId> {
        let program = self.program;
        let node = &program.nodes[id];
        let is_offered = |&child: &NodeId| {
            self.is_plainly_public(child)
                || matches!(program.nodes[child].kind, Kind::Macro | Kind::Opaque(_))
                    && program.nodes[child].public
        };
        match node.kind {
            Kind::Module { .. } => {
                let exported = &program.crates[program.crate_of(id)].exported;
                let exported = exported.iter().filter(|&&it| program.is_within(it, id));
                return node.children.iter().chain(exported).copied().filter(is_offered).collect();
            }
            Kind::Use => return node.children.clone(),
            Kind::Import(_) => {
                let found = self.resolver.follow(id, ANY_NAMESPACE);
                return found.nodes().collect();
            }
            _ => {}
        }
        let mut next = self.signature_types(id);
        if matches!(node.kind, Kind::Trait | Kind::Impl(_)) {
            next.extend(&node.children);
            let names = node.children.iter().map(|&member| program.nodes[member].name.clone());
            self.used.on_traits.extend(names);
        }
        for (other, trigger) in triggers {
            match (trigger, &program.nodes[*other].kind) {
                (Trigger::Inherent(owners), _) if owners.contains(&id) => {
                    next.extend(self.is_plainly_public(*other).then_some(*other));
                }
                (Trigger::When(groups), Kind::Impl(_))
                    if matches!(node.kind, Kind::Type)
                        && groups.iter().any(|it| it.contains(&id)) =>
                {
                    next.push(*other);
                }
                _ => {}
            }
        }
        next
    }

    /// The public types and traits that an item shows outside its body.
    fn signature_types(&self, id: NodeId) -> Vec<NodeId> {
        let program = self.program;
        let (node, source) = (&program.nodes[id], program.source_of(id));
        let mut shown = vec![node.tokens.clone()];
        if let Some(body) = source.find(node.tokens.start, &["{", ";"]) {
            shown[0].end = body.min(node.tokens.end);
            if matches!(node.kind, Kind::Type) && source.word(body) == "{" {
                let is_enum = source.word(program.keyword(id)) == "enum";
                let fields = source.split_at_commas(source.inside(body)).into_iter();
                shown.extend(
                    fields.filter(|it| is_enum || it.clone().any(|at| source.word(at) == "pub")),
                );
            }
        }
        let mentions =
            shown.into_iter().flat_map(|it| References::of(source, node.file, it).mentions);
        mentions
            .flat_map(|it| self.resolver.resolve(node.module, &it.path, &[Namespace::Type]).targets)
            .filter_map(|target| match target {
                Target::Node(id) if !program.is_module(id) && self.is_plainly_public(id) => {
                    Some(id)
                }
                _ => None,
            })
            .collect()
    }
}
