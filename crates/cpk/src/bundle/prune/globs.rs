//! What glob imports open.

use super::resolve::{Resolver, Target};
use crate::bundle::read::program::{Kind, NodeId};

/// The modules whose names a module sees through globs, itself first.
pub struct GlobClosure {
    /// Each with whether its private names are visible.
    pub scopes: Vec<(NodeId, bool)>,
    /// A glob import, the position of the scope that has it, and that of the scope it opens.
    edges: Vec<(NodeId, usize, usize)>,
    /// Globs that open no known module, each with the position of the scope that has it.
    pub unknown: Vec<(NodeId, usize, Target)>,
}

impl GlobClosure {
    /// The glob imports on every route to the scope at `position`.
    pub fn routes_to(&self, position: usize) -> Vec<NodeId> {
        let (mut positions, mut globs) = (vec![position], Vec::new());
        let mut next = 0;
        while let Some(&to) = positions.get(next) {
            for &(glob, from, _) in self.edges.iter().filter(|edge| edge.2 == to && to != 0) {
                globs.push(glob);
                if !positions.contains(&from) {
                    positions.push(from);
                }
            }
            next += 1;
        }
        globs
    }
}

impl Resolver<'_> {
    pub fn glob_closure(&self, module: NodeId) -> GlobClosure {
        let program = self.program;
        let mut closure =
            GlobClosure { scopes: vec![(module, true)], edges: Vec::new(), unknown: Vec::new() };
        let mut from = 0;
        while let Some(&(scope, sees_private)) = closure.scopes.get(from) {
            let globs = program.named(scope, "*").iter();
            for &glob in globs.filter(|&&id| sees_private || program.nodes[id].public) {
                for target in self.glob_targets.get(&glob).into_iter().flatten() {
                    match *target {
                        Target::Node(id)
                            if matches!(
                                program.nodes[id].kind,
                                Kind::Module { .. } | Kind::Type
                            ) =>
                        {
                            let is_enum = !program.is_module(id);
                            let opened =
                                (id, is_enum || sees_private && program.is_within(module, id));
                            let known = closure.scopes.iter().position(|&it| it == opened);
                            closure.edges.push((glob, from, known.unwrap_or(closure.scopes.len())));
                            closure.scopes.extend(known.is_none().then_some(opened));
                        }
                        Target::Blocked(_) => closure.unknown.push((glob, from, target.clone())),
                        _ => closure.unknown.push((glob, from, Target::Unknown)),
                    }
                }
            }
            from += 1;
        }
        closure
    }
}
