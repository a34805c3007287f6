//! When an item that no path names is needed: `impl` blocks, their members, and the macro calls
//! and functions that hold `impl` blocks.

use super::resolve::{Namespace, Resolver, Target};
use crate::bundle::read::impls::{self, Header};
use crate::bundle::read::paths::Path;
use crate::bundle::read::program::{Kind, NodeId, Program, SOLUTION};

/// Holds when one node of each group is kept.
pub type Condition = Vec<Vec<NodeId>>;

pub enum Trigger {
    When(Condition),
    /// A member of an inherent `impl`: when one of these types is kept and its name is used.
    Inherent(Vec<NodeId>),
    /// A member of a library's trait, or of an `impl` of one: when its block is kept and its name
    /// is used.
    OfTrait,
}

/// Attributes that make an item matter although nothing names it.
const LINKED: [&str; 5] = ["no_mangle", "export_name", "link_section", "used", "global_allocator"];

/// The triggers of all library items. Any one of an item's triggers keeps it.
pub fn all(program: &Program, resolver: &Resolver) -> Vec<(NodeId, Trigger)> {
    let mut triggers = Vec::new();
    for id in (0..program.nodes.len()).filter(|&id| program.crate_of(id) != SOLUTION) {
        let node = &program.nodes[id];
        let scope = Scope { program, resolver, module: node.module };
        let crate_is_used = vec![program.crates[program.crate_of(id)].root];
        let mut when = |mut condition: Condition| {
            condition.push(crate_is_used.clone());
            triggers.push((id, Trigger::When(condition)));
        };
        match &node.kind {
            Kind::Unknown => when(Vec::new()),
            Kind::Value if LINKED.iter().any(|name| program.attribute(id, name).is_some()) => {
                when(Vec::new())
            }
            Kind::Value | Kind::Member => scope.inner_impls(id).into_iter().for_each(when),
            Kind::Opaque(outline) if outline.is_unclear => when(Vec::new()),
            Kind::Opaque(outline) => {
                let given = outline.arguments.iter().filter_map(|path| scope.definitions(path));
                let given: Vec<_> = given.flatten().collect();
                for header in &outline.impls {
                    let mut condition = scope.condition(header);
                    if condition.is_empty() && header.has_variables && !given.is_empty() {
                        condition.push(given.clone());
                    }
                    when(condition);
                }
            }
            Kind::Trait => triggers.extend(members(program, id, || Trigger::OfTrait)),
            Kind::Impl(header) if header.is_inherent => {
                let owners = header.self_type.as_ref().and_then(|path| scope.definitions(path));
                let owners = owners.unwrap_or(crate_is_used.clone());
                for &member in &node.children {
                    triggers.push((member, Trigger::Inherent(owners.clone())));
                }
            }
            Kind::Impl(header) => {
                when(scope.condition(header));
                let traits = header.trait_path.as_ref().and_then(|path| scope.definitions(path));
                let is_trait = |&id: &NodeId| matches!(program.nodes[id].kind, Kind::Trait);
                let is_pruned = traits.is_some_and(|traits| traits.iter().all(is_trait));
                let trigger =
                    || if is_pruned { Trigger::OfTrait } else { Trigger::When(vec![vec![id]]) };
                triggers.extend(members(program, id, trigger));
            }
            _ => {}
        }
    }
    triggers
}

fn members(
    program: &Program,
    block: NodeId,
    trigger: impl Fn() -> Trigger,
) -> impl Iterator<Item = (NodeId, Trigger)> {
    program.nodes[block].children.iter().map(move |&member| (member, trigger()))
}

pub struct Scope<'a> {
    pub program: &'a Program,
    pub resolver: &'a Resolver<'a>,
    pub module: NodeId,
}

impl Scope<'_> {
    /// The library types or traits that `path` may name, behind aliases; none if it may name
    /// anything else.
    pub fn definitions(&self, path: &Path) -> Option<Vec<NodeId>> {
        self.definitions_within(path, 16)
    }

    fn definitions_within(&self, path: &Path, aliases: u8) -> Option<Vec<NodeId>> {
        let mut found = Vec::new();
        for target in self.resolver.resolve(self.module, path, &[Namespace::Type]).targets {
            let Target::Node(id) = target else { return None };
            match &self.program.nodes[id].kind {
                Kind::Alias(head) => {
                    let scope = Scope { module: self.program.nodes[id].module, ..*self };
                    found
                        .extend(scope.definitions_within(head.as_ref()?, aliases.checked_sub(1)?)?);
                }
                Kind::Type | Kind::Trait | Kind::Opaque(_) => found.push(id),
                _ => return None,
            }
        }
        (!found.is_empty()).then_some(found)
    }

    /// An `impl` can matter once its trait and its type are kept. Generic arguments do not count,
    /// since rustc infers them from the only `impl` that fits. That cannot happen with `From`, or
    /// when the trait and the type are both foreign.
    fn condition(&self, header: &Header) -> Condition {
        let heads = header.trait_path.iter().chain(&header.self_type);
        let mut condition: Condition = heads.filter_map(|path| self.definitions(path)).collect();
        let is_from = header
            .trait_path
            .as_ref()
            .is_some_and(|path| path.as_name() == Some("From") && self.definitions(path).is_none());
        if condition.is_empty() && !header.has_variables {
            let mentioned = header.mentioned.iter().filter_map(|path| self.definitions(path));
            condition.push(mentioned.flatten().collect());
            condition.retain(|group| !group.is_empty());
        } else if is_from {
            condition.extend(header.mentioned.get(1).and_then(|path| self.definitions(path)));
        }
        condition
    }

    /// The conditions of `impl` blocks in the body of `item` that are for types outside it.
    fn inner_impls(&self, item: NodeId) -> Vec<Condition> {
        let (node, source) = (&self.program.nodes[item], self.program.source_of(item));
        let is_local = |path: &Path| {
            node.tokens.clone().any(|at| {
                matches!(source.word_before(at), "struct" | "enum" | "union" | "trait")
                    && source.ident(at) == path.as_name()
            })
        };
        (source.visible(node.tokens.clone()))
            .filter(|&at| impls::starts_block(source, at))
            .map(|at| Header::read(source, node.file, at))
            .filter(|header| !header.mentioned.iter().any(is_local))
            .map(|header| self.condition(&header))
            .collect()
    }
}
