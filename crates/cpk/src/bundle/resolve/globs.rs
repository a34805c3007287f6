//! What glob imports open.

use super::{Meaning, PathStep, Resolver};
use crate::bundle::tree::{NodeId, NodeKind};
use std::collections::HashMap;
use std::rc::Rc;

/// A glob import within a closure.
#[derive(Clone, Copy)]
pub(crate) struct Glob {
    import: NodeId,
    /// The position, in the closure, of the scope that has the import.
    position: usize,
}

impl Glob {
    /// The import, and the way to it from `module`, whose closure it is in.
    pub(crate) fn steps(self, module: NodeId) -> [PathStep; 2] {
        [PathStep::Node(self.import), PathStep::Route { module, position: self.position }]
    }
}

/// A module or an enum whose names are visible somewhere.
pub(crate) struct GlobScope {
    pub(crate) node: NodeId,
    pub(crate) shows_private: bool,
    /// The glob imports that open it.
    pub(crate) openers: Vec<Glob>,
}

/// The scopes whose names a module sees through globs, itself first.
pub(crate) struct GlobClosure {
    pub(crate) scopes: Vec<GlobScope>,
    /// Where each node is in `scopes`. It is there twice if only one route shows its private names.
    pub(super) positions: HashMap<NodeId, Vec<usize>>,
    /// The globs that open something outside the tree, such as a module of `std`.
    pub(crate) unknown: Vec<Glob>,
    /// The globs into crates that cannot be inlined, each with its crate.
    pub(super) blocked: Vec<(Glob, Meaning)>,
}

impl Resolver<'_> {
    pub(crate) fn glob_closure(&self, module: NodeId) -> Rc<GlobClosure> {
        let mut closures = self.closures.borrow_mut();
        closures.entry(module).or_insert_with(|| Rc::new(self.open_globs(module))).clone()
    }

    fn open_globs(&self, module: NodeId) -> GlobClosure {
        let tree = self.tree;
        let mut closure = GlobClosure {
            scopes: vec![GlobScope { node: module, shows_private: true, openers: Vec::new() }],
            positions: HashMap::from([(module, vec![0])]),
            unknown: Vec::new(),
            blocked: Vec::new(),
        };
        let mut from = 0;
        while let Some(&GlobScope { node, shows_private, .. }) = closure.scopes.get(from) {
            let is_glob = |&&id: &&NodeId| tree.import(id).is_some_and(|it| it.is_glob());
            let globs = tree.scopes.get(&node).into_iter().flatten().filter(is_glob);
            for &import in globs.filter(|&&id| shows_private || tree.nodes[id].public) {
                let glob = Glob { import, position: from };
                for meaning in self.known_glob_meanings(import) {
                    match meaning {
                        Meaning::Node(id) if matches!(tree.nodes[id].kind, NodeKind::Type) => {
                            closure.open(id, true, glob)
                        }
                        Meaning::Node(id) if tree.is_module(id) => {
                            let shows_private = shows_private && tree.is_within(module, id);
                            closure.open(id, shows_private, glob);
                        }
                        Meaning::Blocked(_) => closure.blocked.push((glob, meaning)),
                        _ => closure.unknown.push(glob),
                    }
                }
            }
            from += 1;
        }
        closure
    }
}

impl GlobClosure {
    fn open(&mut self, node: NodeId, shows_private: bool, opener: Glob) {
        let positions = self.positions.entry(node).or_default();
        match positions.iter().find(|&&at| self.scopes[at].shows_private >= shows_private) {
            // The module sees its own names without any glob.
            Some(0) => {}
            Some(&at) => self.scopes[at].openers.push(opener),
            None => {
                positions.push(self.scopes.len());
                self.scopes.push(GlobScope { node, shows_private, openers: vec![opener] });
            }
        }
    }
}
