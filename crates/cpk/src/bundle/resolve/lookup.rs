//! What one name means in one module.

use super::globs::GlobClosure;
use super::{Namespace, Resolution, Resolver, Site, Step, Target};
use crate::bundle::tree::{Call, Kind, NodeId};

/// What a look-up found, from least to most certain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hit {
    None,
    Other,
    /// It hides a crate of the same name.
    TypeOrModule,
}

impl Resolver<'_> {
    /// Adds what `name` means in the site's module.
    pub fn look_up(
        &self,
        site: Site,
        name: &str,
        namespaces: &[Namespace],
        found: &mut Resolution,
    ) -> Hit {
        let program = self.program;
        let closure = self.glob_closure(site.module);
        // `open` holds the namespaces in which the module's own items do not hide those of globs.
        let (mut open, mut hit) = (namespaces.to_vec(), Hit::None);
        for position in self.positions_of(&closure, name) {
            let (scope, mut shadowed) = (&closure.scopes[position], Vec::new());
            let is_visible = |&id: &NodeId| {
                Some(id) != site.import && (scope.shows_private || program.nodes[id].public)
            };
            for id in program.named(scope.node, name).iter().copied().filter(is_visible) {
                for &namespace in &open {
                    let targets = self.targets_in(scope.node, id, namespace);
                    if targets.is_empty() {
                        continue;
                    }
                    let is_sure = !matches!(program.nodes[id].kind, Kind::Call(_))
                        && !targets.contains(&Target::Unknown);
                    let is_type = is_sure && namespace == Namespace::Type;
                    hit = hit.max(if is_type { Hit::TypeOrModule } else { Hit::Other });
                    // A foreign import says nothing of its namespaces.
                    let is_own = is_sure && position == 0 && !targets.contains(&Target::Foreign);
                    shadowed.extend((is_own && !program.is_conditional(id)).then_some(namespace));
                    found.via.extend(program.import(id).map(|_| Step::Node(id)));
                    found.via.push(Step::Route { module: site.module, position });
                    targets.into_iter().for_each(|target| found.add(target));
                }
            }
            open.retain(|namespace| !shadowed.contains(namespace));
        }
        if hit == Hit::None && !closure.unknown.is_empty() {
            found.via.push(Step::UnknownGlobs(site.module));
            found.add(Target::Unknown);
        }
        hit
    }

    /// A name that nothing in `module` binds may come from a crate that cannot be inlined.
    pub fn look_in_blocked(&self, module: NodeId, name: &str, found: &mut Resolution) {
        let closure = self.glob_closure(module);
        for (glob, target) in &closure.blocked {
            if self.positions_of(&closure, name).is_empty() {
                found.via.extend(glob.steps(module));
                found.add(target.clone());
            }
        }
    }

    /// The closure's scopes that bind `name`, in order. It walks the shorter of the two lists.
    fn positions_of(&self, closure: &GlobClosure, name: &str) -> Vec<usize> {
        let Some(homes) = self.program.names.get(name) else { return Vec::new() };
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
    fn targets_in(&self, scope: NodeId, id: NodeId, namespace: Namespace) -> Vec<Target> {
        let program = self.program;
        let defines = match &program.nodes[id].kind {
            Kind::Import(import) => {
                let mut targets = self.targets_of(id, namespace);
                // `use name;` says nothing of the namespaces in which `name` is not found.
                targets.retain(|it| *it != Target::Unknown || import.path.segments.len() > 1);
                return targets;
            }
            Kind::Call(Call::Unclear(_)) => true,
            Kind::Macro(_) => namespace == Namespace::Macro,
            Kind::Value | Kind::Block => namespace == Namespace::Value,
            // A variant, or a tuple or unit struct, is a value too.
            Kind::Type if namespace == Namespace::Value => {
                scope == id
                    || program.source_of(id).word_before(program.nodes[id].tokens.end) == ";"
            }
            _ => namespace == Namespace::Type,
        };
        if defines { vec![Target::Node(id)] } else { Vec::new() }
    }
}
