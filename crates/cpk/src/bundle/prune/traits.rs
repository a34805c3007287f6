//! Traits that are used only through a method call, and the imports that bring them into scope.

use super::Reach;
use crate::bundle::resolve::{Meaning, Namespace, PathStep};
use crate::bundle::tree::{NodeId, NodeKind};
use crate::syntax::RustPath;
use std::collections::{BTreeSet, HashMap};

/// For the name of a member, the traits that have it. Each is given as the steps that keep it: the
/// globs that lead to its import, that import, and the trait itself.
pub(super) type TraitsByMember<'a> = HashMap<&'a str, Vec<[PathStep; 3]>>;

impl<'a> Reach<'a> {
    /// Keeps the traits that `module` sees and that have one of `members`, with their imports.
    pub(super) fn keep_traits_for(&mut self, module: NodeId, members: &BTreeSet<String>) {
        let mut waiting =
            self.traits_in_scope.remove(&module).unwrap_or_else(|| self.find_traits(module));
        let needed = members.iter().filter_map(|name| waiting.remove(name.as_str()));
        needed.flatten().flatten().for_each(|step| self.take_step(step));
        self.traits_in_scope.insert(module, waiting);
    }

    /// The traits that `module` sees. Whatever may be a trait with unknown members is kept at once.
    fn find_traits(&mut self, module: NodeId) -> TraitsByMember<'a> {
        let tree = self.tree;
        let mut traits = TraitsByMember::new();
        self.take_step(PathStep::UnknownGlobs(module));
        for (position, scope) in self.resolver.glob_closure(module).scopes.iter().enumerate() {
            let bound = tree.scopes.get(&scope.node).into_iter().flatten().copied();
            for id in bound.filter(|&id| scope.shows_private || tree.nodes[id].public) {
                let meanings = match tree.import(id) {
                    Some(import) if import.is_glob() => continue,
                    Some(_) => self.resolver.meanings_of(id, Namespace::Type),
                    None => vec![Meaning::Node(id)],
                };
                for meaning in meanings {
                    let (found, members) = match meaning {
                        Meaning::Node(it) if matches!(tree.nodes[it].kind, NodeKind::Trait) => {
                            (it, self.members(it))
                        }
                        Meaning::Node(it) if matches!(tree.nodes[it].kind, NodeKind::Call(_)) => {
                            (it, None)
                        }
                        Meaning::Foreign | Meaning::Unknown
                            if tree.import(id).is_some_and(|it| may_be_foreign_trait(&it.path)) =>
                        {
                            (id, None)
                        }
                        _ => continue,
                    };
                    let steps = [
                        PathStep::Route { module, position },
                        PathStep::Node(id),
                        PathStep::Node(found),
                    ];
                    match members {
                        Some(names) => names
                            .into_iter()
                            .for_each(|it| traits.entry(it).or_default().push(steps)),
                        None => steps.into_iter().for_each(|step| self.take_step(step)),
                    }
                }
            }
        }
        traits
    }

    /// The names of a trait's methods and constants; none if a macro defines some.
    fn members(&self, id: NodeId) -> Option<Vec<&'a str>> {
        let tree = self.tree;
        let is_type = |&id: &NodeId| tree.source_of(id).word(tree.keyword(id)) == "type";
        let members = tree.nodes[id].children.iter().filter(|it| !is_type(it));
        members.map(|&member| tree.nodes[member].name.as_deref()).collect()
    }
}

/// The import of a trait is needed even if its name never comes up. So an import from outside the
/// tree can be left out only if it is surely not a trait.
#[rustfmt::skip]
fn may_be_foreign_trait(path: &RustPath) -> bool {
    let segments: Vec<_> = path.segments.iter().map(String::as_str).collect();
    let is_no_trait = matches!(segments[..], ["std" | "core" | "alloc", module, .., name]
        if matches!(module, "arch" | "boxed" | "cell" | "collections" | "marker" | "mem" | "num"
            | "ptr" | "rc" | "sync" | "time" | "vec")
        || matches!(name, "Bound" | "BufReader" | "BufWriter" | "Formatter" | "Infallible"
            | "Ordering" | "Peekable" | "Range" | "RangeInclusive" | "Reverse" | "Stdin"
            | "StdinLock" | "Stdout" | "StdoutLock"));
    !is_no_trait && segments.last().is_some_and(|name| name.starts_with(char::is_uppercase))
}
