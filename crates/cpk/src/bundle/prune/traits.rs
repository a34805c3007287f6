//! Traits that are used only through a method call, and the imports that bring them into scope.

use super::reach::Reach;
use super::resolve::{Namespace, Target};
use crate::bundle::read::paths::Path;
use crate::bundle::read::program::{Kind, NodeId};
use std::collections::BTreeSet;

impl Reach<'_> {
    /// Keeps the traits that `module` sees and that have one of `members`, with their imports.
    pub fn keep_traits_for(&mut self, module: NodeId, members: &BTreeSet<String>) {
        let program = self.program;
        if !self.traits_in_scope.contains_key(&module) {
            let traits = self.find_traits(module);
            self.traits_in_scope.insert(module, traits);
        }
        let has_member = |id: NodeId| match program.nodes[id].kind {
            Kind::Trait => (program.nodes[id].children.iter()).any(|&member| {
                let name = &program.nodes[member].name;
                members.contains(name)
                    || name.is_empty()
                        && program.source_of(member).word(program.keyword(member)) != "type"
            }),
            _ => true,
        };
        let needed = self.traits_in_scope[&module].iter().filter(|(id, _)| has_member(*id));
        let needed: Vec<_> = needed.flat_map(|(id, via)| via.iter().chain([id])).copied().collect();
        needed.into_iter().for_each(|id| self.keep(id));
    }

    /// What `module` sees that is or may be a trait, each with the imports that show it.
    fn find_traits(&self, module: NodeId) -> Vec<(NodeId, Vec<NodeId>)> {
        let program = self.program;
        let closure = self.resolver.glob_closure(module);
        let mut traits = Vec::new();
        for (position, &(scope, sees_private)) in closure.scopes.iter().enumerate() {
            let bound = program.names.get(&scope).into_iter().flatten();
            let bound = bound.filter(|(name, _)| *name != "*").flat_map(|(_, nodes)| nodes);
            let mut bound: Vec<_> =
                bound.filter(|&&id| sees_private || program.nodes[id].public).copied().collect();
            bound.sort_unstable();
            for id in bound {
                let targets = match program.import(id) {
                    Some(_) => self.resolver.follow(id, &[Namespace::Type]).targets,
                    None => vec![Target::Node(id)],
                };
                for target in targets {
                    let found = match target {
                        Target::Node(target) if self.may_be_trait(target) => target,
                        Target::Foreign | Target::Unknown
                            if program
                                .import(id)
                                .is_some_and(|it| may_be_foreign_trait(&it.path)) =>
                        {
                            id
                        }
                        _ => continue,
                    };
                    traits.push((found, [closure.routes_to(position), vec![id]].concat()));
                }
            }
        }
        for (glob, position, _) in closure.unknown.iter().filter(|it| it.2 == Target::Unknown) {
            traits.push((*glob, closure.routes_to(*position)));
        }
        traits
    }

    fn may_be_trait(&self, id: NodeId) -> bool {
        match &self.program.nodes[id].kind {
            Kind::Opaque(outline) => outline.defines_traits,
            kind => matches!(kind, Kind::Trait),
        }
    }
}

/// An import of a trait is needed although its name never comes up, so only imports that surely
/// are none can go.
#[rustfmt::skip]
fn may_be_foreign_trait(path: &Path) -> bool {
    let segments: Vec<_> = path.segments.iter().map(String::as_str).collect();
    let is_no_trait = matches!(segments[..], ["std" | "core" | "alloc", module, .., name]
        if matches!(module, "arch" | "boxed" | "cell" | "collections" | "marker" | "mem" | "num"
            | "ptr" | "rc" | "sync" | "time" | "vec")
        || matches!(name, "Bound" | "BufReader" | "BufWriter" | "Formatter" | "Infallible"
            | "Ordering" | "Peekable" | "Range" | "RangeInclusive" | "Reverse" | "Stdin"
            | "StdinLock" | "Stdout" | "StdoutLock"));
    !is_no_trait && segments.last().is_some_and(|name| name.starts_with(char::is_uppercase))
}
