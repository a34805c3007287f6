//! When an item that no path names is needed: `impl` blocks, their members, and the items that
//! hold `impl` blocks.

use super::Pruning;
use super::facts::{Condition, Fact, Facts, MemberUsage};
use crate::bundle::resolve::{Meaning, Namespace, Resolver};
use crate::bundle::tree::{MacroCall, Node, NodeId, NodeKind};
use crate::syntax::{ImplHeader, LINKED, RustPath, is_std_macro};
use std::collections::{HashMap, HashSet};

/// A longer chain of type aliases is taken to lead anywhere.
const MAX_ALIASES: u8 = 16;
/// A condition without groups, which holds at once.
const ALWAYS: Condition = Vec::new();

/// The rules of all library items. Any one of an item's rules keeps it.
pub(super) fn rules(resolver: &Resolver, pruning: Pruning) -> Facts {
    let tree = resolver.tree;
    let mut facts = Facts::default();
    let mut macro_impls = HashMap::new();
    for id in tree.ids().filter(|&id| !tree.in_solution(id)) {
        let (node, root) = (&tree.nodes[id], tree.crate_of(id).root);
        let scope = ItemScope { resolver, item: id };
        // No rule keeps an item of a crate that is not in use.
        let mut when = |item, mut condition: Condition| {
            condition.push(vec![Fact::Kept(root)]);
            facts.add_rule(item, condition);
        };
        // A member stays when one of `holders` does, and one of the facts that `uses` gives holds.
        let mut members = |holders: &[NodeId], uses: &dyn Fn(MemberUsage) -> Vec<Fact>| {
            for &member in &node.children {
                let usages = usages(&tree.nodes[member]).filter(|_| pruning == Pruning::Methods);
                let uses: Vec<_> = usages.flat_map(uses).collect();
                when(
                    member,
                    [kept(holders), uses].into_iter().filter(|it| !it.is_empty()).collect(),
                );
            }
        };
        match &node.kind {
            NodeKind::Unknown | NodeKind::Call(MacroCall::Unclear(_)) => when(id, ALWAYS),
            NodeKind::Value if LINKED.iter().any(|name| tree.attribute(id, name).is_some()) => {
                when(id, ALWAYS)
            }
            NodeKind::Value
            | NodeKind::Member { .. }
            | NodeKind::Type
            | NodeKind::Alias(_)
            | NodeKind::Block => {
                scope.inner_impls(&mut macro_impls).into_iter().for_each(|it| when(id, it))
            }
            NodeKind::Trait => members(&[id], &|usage| vec![Fact::TraitMember(node.krate, usage)]),
            NodeKind::Impl(header) if header.is_inherent => {
                let owners = header.self_type.as_ref().and_then(|path| scope.definitions(path));
                members(owners.as_deref().unwrap_or(&[root]), &|usage| {
                    let mut uses = vec![Fact::AnyMember(node.krate, usage.clone())];
                    match (&owners, usage) {
                        (Some(owners), MemberUsage::Name(name)) => {
                            uses.extend(owners.iter().map(|&it| Fact::MemberOf(it, name.clone())))
                        }
                        (Some(_), MemberUsage::Call(..)) => {}
                        // The type is not known, so any use of the name may be of this member.
                        (None, usage) => uses.push(Fact::TraitMember(node.krate, usage)),
                    }
                    uses
                });
            }
            NodeKind::Impl(header) => {
                // The members of a trait from outside the tree all stay.
                let traits = header.trait_path.as_ref().and_then(|path| scope.definitions(path));
                let crates = || traits.iter().flatten().map(|&it| tree.nodes[it].krate);
                members(&[id], &|usage| {
                    crates().map(|it| Fact::TraitMember(it, usage.clone())).collect()
                });
                when(id, scope.condition(header));
            }
            _ => {}
        }
    }
    facts
}

/// The ways in which code can use a member; none if it has no name.
fn usages(member: &Node) -> impl Iterator<Item = MemberUsage> {
    let arguments = match member.kind {
        NodeKind::Member { arguments } => arguments,
        _ => None,
    };
    let call =
        member.name.clone().zip(arguments).map(|(name, count)| MemberUsage::Call(name, count));
    member.name.clone().map(MemberUsage::Name).into_iter().chain(call)
}

fn kept(nodes: &[NodeId]) -> Vec<Fact> {
    nodes.iter().copied().map(Fact::Kept).collect()
}

/// Looks paths up where `item` stands.
struct ItemScope<'a> {
    resolver: &'a Resolver<'a>,
    item: NodeId,
}

impl ItemScope<'_> {
    /// The library types or traits that `path` may name, behind aliases; none if it may name
    /// anything else.
    fn definitions(&self, path: &RustPath) -> Option<Vec<NodeId>> {
        self.definitions_within(path, MAX_ALIASES)
    }

    fn definitions_within(&self, path: &RustPath, aliases: u8) -> Option<Vec<NodeId>> {
        let mut found = Vec::new();
        for meaning in self.resolver.resolve_at(self.item, path, &[Namespace::Type]).meanings {
            let Meaning::Node(id) = meaning else { return None };
            match &self.resolver.tree.nodes[id].kind {
                NodeKind::Alias(head) => {
                    let scope = ItemScope { item: id, ..*self };
                    found
                        .extend(scope.definitions_within(head.as_ref()?, aliases.checked_sub(1)?)?);
                }
                NodeKind::Type | NodeKind::Trait => found.push(id),
                _ => return None,
            }
        }
        (!found.is_empty()).then_some(found)
    }

    /// An `impl` can matter once its trait and its type are kept. Generic arguments do not count,
    /// since rustc infers them from the only `impl` that fits. That cannot happen with `From`, or
    /// when the trait and the type are both foreign.
    fn condition(&self, header: &ImplHeader) -> Condition {
        let heads = header.trait_path.iter().chain(&header.self_type);
        let mut groups: Vec<_> = heads.filter_map(|path| self.definitions(path)).collect();
        let is_from =
            |path: &RustPath| path.as_name() == Some("From") && self.definitions(path).is_none();
        if groups.is_empty() {
            groups.push(
                header.mentioned.iter().filter_map(|it| self.definitions(it)).flatten().collect(),
            );
            groups.retain(|group| !group.is_empty());
        } else if header.trait_path.as_ref().is_some_and(is_from) {
            // The path after `From` is that of the type to convert from.
            groups.extend(header.mentioned.get(1).and_then(|path| self.definitions(path)));
        }
        groups.iter().map(|group| kept(group)).collect()
    }

    /// The conditions of the `impl` blocks that are for types outside the item, and that stand in
    /// its body or in the macros that it calls. `macro_impls` caches [`Self::macro_impls`].
    fn inner_impls(
        &self,
        macro_impls: &mut HashMap<String, Option<Vec<RustPath>>>,
    ) -> Vec<Condition> {
        let tree = self.resolver.tree;
        let (node, source) = (&tree.nodes[self.item], tree.source_of(self.item));
        let tokens = || source.visible(node.tokens.clone());
        let defines =
            |&at: &usize| matches!(source.word_before(at), "struct" | "enum" | "union" | "trait");
        let local: HashSet<_> =
            tokens().filter(defines).filter_map(|at| source.ident(at)).collect();
        let is_local = |path: &RustPath| path.as_name().is_some_and(|name| local.contains(name));
        let outer = ImplHeader::all_in(source, node.tokens.clone())
            .filter(|it| !it.mentioned.iter().any(is_local));
        let mut conditions: Vec<_> = outer.map(|header| self.condition(&header)).collect();

        let calls = tokens().filter(|&at| source.word(at) != "macro_rules");
        for (at, arguments) in calls.filter_map(|at| Some((at, source.macro_tokens(at)?))) {
            let name = source.word(at);
            let in_rules = macro_impls.entry(name.into()).or_insert_with(|| self.macro_impls(name));
            let Some(in_rules) = in_rules else { continue };
            // A `const _` is there only for its `impl` blocks. Elsewhere, the macro's `impl` can
            // matter only through a type that the rules or the arguments name.
            if node.name.as_deref() == Some("_") {
                return vec![ALWAYS];
            }
            let given = arguments.filter_map(|at| Some(RustPath::read(source, at)?.0));
            let named =
                given.chain(in_rules.iter().cloned()).filter_map(|it| self.definitions(&it));
            let is_type = |&id: &NodeId| matches!(tree.nodes[id].kind, NodeKind::Type);
            conditions.push(vec![named.flatten().filter(is_type).map(Fact::Kept).collect()]);
        }
        conditions
    }

    /// If a macro of this name, or one that it calls, may hold `impl` blocks, the paths in their
    /// headers.
    fn macro_impls(&self, name: &str) -> Option<Vec<RustPath>> {
        let tree = self.resolver.tree;
        let (mut stack, mut seen, mut found) = (vec![name], HashSet::from([name]), Vec::new());
        while let Some(name) = stack.pop() {
            for id in tree.macros_named(name) {
                let (source, tokens) = (tree.source_of(id), tree.nodes[id].tokens.clone());
                found.extend(ImplHeader::all_in(source, tokens.clone()));
                let calls = tokens.filter(|&at| source.macro_tokens(at).is_some());
                stack.extend(calls.map(|at| source.word(at)).filter(|&it| seen.insert(it)));
            }
        }
        // Nothing is known of a macro that is renamed, or that is in one of the judge's crates.
        let is_unknown = !is_std_macro(name) && tree.macros_named(name).next().is_none();
        (!found.is_empty() || is_unknown)
            .then(|| found.into_iter().flat_map(|it| it.mentioned).collect())
    }
}
