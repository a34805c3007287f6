//! What one name means in one module.

use super::globs::GlobClosure;
use super::{LookupSite, Meaning, Namespace, PathStep, Resolution, Resolver};
use crate::bundle::tree::{MacroCall, NodeId, NodeKind};

/// What a look-up found, from least to most certain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hit {
    None,
    Other,
    /// It hides a crate of the same name.
    TypeOrModule,
}

impl Resolver<'_> {
    /// Adds what `name` means in the site's module.
    pub(crate) fn look_up(
        &self,
        site: LookupSite,
        name: &str,
        namespaces: &[Namespace],
        found: &mut Resolution,
    ) -> Hit {
        let tree = self.tree;
        let closure = self.glob_closure(site.module);
        // `open` holds the namespaces in which the module's own items do not hide those of globs.
        let (mut open, mut hit) = (namespaces.to_vec(), Hit::None);
        for position in self.positions_of(&closure, name) {
            let (scope, mut shadowed) = (&closure.scopes[position], Vec::new());
            let is_visible = |&id: &NodeId| {
                Some(id) != site.import && (scope.shows_private || tree.nodes[id].public)
            };
            for id in tree.named(scope.node, name).iter().copied().filter(is_visible) {
                for &namespace in &open {
                    let meanings = self.meanings_in(scope.node, id, namespace);
                    if meanings.is_empty() {
                        continue;
                    }
                    let is_sure = !matches!(tree.nodes[id].kind, NodeKind::Call(_))
                        && !meanings.contains(&Meaning::Unknown);
                    let is_type = is_sure && namespace == Namespace::Type;
                    hit = hit.max(if is_type { Hit::TypeOrModule } else { Hit::Other });
                    // A foreign import says nothing of its namespaces.
                    let is_own = is_sure && position == 0 && !meanings.contains(&Meaning::Foreign);
                    shadowed.extend((is_own && !tree.is_conditional(id)).then_some(namespace));
                    found.via.extend(tree.import(id).map(|_| PathStep::Node(id)));
                    found.via.push(PathStep::Route { module: site.module, position });
                    meanings.into_iter().for_each(|meaning| found.add(meaning));
                }
            }
            open.retain(|namespace| !shadowed.contains(namespace));
        }
        if hit == Hit::None && !closure.unknown.is_empty() {
            found.via.push(PathStep::UnknownGlobs(site.module));
            found.add(Meaning::Unknown);
        }
        hit
    }

    /// A name that nothing in `module` binds may come from a crate that cannot be inlined.
    pub(super) fn look_in_blocked(&self, module: NodeId, name: &str, found: &mut Resolution) {
        let closure = self.glob_closure(module);
        for (glob, meaning) in &closure.blocked {
            if self.positions_of(&closure, name).is_empty() {
                found.via.extend(glob.steps(module));
                found.add(meaning.clone());
            }
        }
    }

    /// The closure's scopes that bind `name`, in order. It walks the shorter of the two lists.
    fn positions_of(&self, closure: &GlobClosure, name: &str) -> Vec<usize> {
        let Some(homes) = self.tree.names.get(name) else { return Vec::new() };
        let mut positions: Vec<_> = if homes.len() < closure.scopes.len() {
            homes.keys().filter_map(|it| closure.positions.get(it)).flatten().copied().collect()
        } else {
            (0..closure.scopes.len())
                .filter(|&at| homes.contains_key(&closure.scopes[at].node))
                .collect()
        };
        positions.sort_unstable();
        positions
    }

    /// What the node `id`, bound in `scope`, stands for in one namespace.
    fn meanings_in(&self, scope: NodeId, id: NodeId, namespace: Namespace) -> Vec<Meaning> {
        let tree = self.tree;
        let defines = match &tree.nodes[id].kind {
            NodeKind::Import(import) => {
                let mut meanings = self.meanings_of(id, namespace);
                // `use name;` says nothing of the namespaces in which `name` is not found.
                meanings.retain(|it| *it != Meaning::Unknown || import.path.segments.len() > 1);
                return meanings;
            }
            NodeKind::Call(MacroCall::Unclear(_)) => true,
            NodeKind::Macro(_) => namespace == Namespace::Macro,
            NodeKind::Value | NodeKind::Block => namespace == Namespace::Value,
            // A variant, or a tuple or unit struct, is a value too.
            NodeKind::Type if namespace == Namespace::Value => {
                scope == id || tree.source_of(id).word_before(tree.nodes[id].tokens.end) == ";"
            }
            _ => namespace == Namespace::Type,
        };
        if defines { vec![Meaning::Node(id)] } else { Vec::new() }
    }
}
