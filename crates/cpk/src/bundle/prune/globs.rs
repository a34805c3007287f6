//! What glob imports open.

use super::resolve::{Resolver, Target};
use crate::bundle::read::program::{Kind, NodeId};
use std::collections::HashMap;
use std::rc::Rc;

/// A module or an enum whose names are visible somewhere.
pub struct Scope {
    pub node: NodeId,
    pub shows_private: bool,
    /// The glob imports that open it, each with the position of the scope that has the import.
    pub openers: Vec<(NodeId, usize)>,
}

/// The scopes whose names a module sees through globs, itself first.
pub struct GlobClosure {
    pub scopes: Vec<Scope>,
    /// In `scopes`, by node. A node is there twice if only one route shows its private names.
    pub positions: HashMap<NodeId, Vec<usize>>,
    /// Globs that open what the program does not hold, each with the position of its scope.
    pub unknown: Vec<(NodeId, usize)>,
    /// The same for globs into crates that cannot be inlined.
    pub blocked: Vec<(NodeId, usize, Target)>,
}

impl Resolver<'_> {
    pub fn glob_closure(&self, module: NodeId) -> Rc<GlobClosure> {
        let mut closures = self.closures.borrow_mut();
        closures.entry(module).or_insert_with(|| Rc::new(self.open_globs(module))).clone()
    }

    fn open_globs(&self, module: NodeId) -> GlobClosure {
        let program = self.program;
        let mut closure = GlobClosure {
            scopes: vec![Scope { node: module, shows_private: true, openers: Vec::new() }],
            positions: HashMap::from([(module, vec![0])]),
            unknown: Vec::new(),
            blocked: Vec::new(),
        };
        let mut from = 0;
        while let Some(&Scope { node, shows_private, .. }) = closure.scopes.get(from) {
            let is_glob = |&&id: &&NodeId| program.import(id).is_some_and(|it| it.is_glob());
            let globs = program.scopes.get(&node).into_iter().flatten().filter(is_glob);
            for &glob in globs.filter(|&&id| shows_private || program.nodes[id].public) {
                for target in self.known_glob_targets(glob) {
                    match target {
                        Target::Node(id) if matches!(program.nodes[id].kind, Kind::Type) => {
                            closure.open(id, true, (glob, from))
                        }
                        Target::Node(id) if program.is_module(id) => {
                            let shows_private = shows_private && program.is_within(module, id);
                            closure.open(id, shows_private, (glob, from));
                        }
                        Target::Blocked(_) => closure.blocked.push((glob, from, target)),
                        _ => closure.unknown.push((glob, from)),
                    }
                }
            }
            from += 1;
        }
        closure
    }
}

impl GlobClosure {
    fn open(&mut self, node: NodeId, shows_private: bool, opener: (NodeId, usize)) {
        let positions = self.positions.entry(node).or_default();
        match positions.iter().find(|&&at| self.scopes[at].shows_private >= shows_private) {
            Some(0) => {}
            Some(&at) => self.scopes[at].openers.push(opener),
            None => {
                positions.push(self.scopes.len());
                self.scopes.push(Scope { node, shows_private, openers: vec![opener] });
            }
        }
    }
}
