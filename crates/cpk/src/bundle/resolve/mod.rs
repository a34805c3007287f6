//! Path resolution through modules, re-exports and globs. Where rustc would pick one meaning by
//! rules that need more than the source, such as a `cfg`, this gives all of them.
//!
//! Imports may lead through one another, in circles too. So they are settled first, in rounds: a
//! round resolves each import once, and takes what is still open from the round before.

mod globs;
mod lookup;

use super::Unfit;
use super::tree::{CrateId, Extern, ItemTree, NodeId, Obstacle};
use crate::syntax::{DOLLAR_CRATE, Import, RustPath, is_built_in, is_std_crate};
use anyhow::{Result, bail};
use globs::GlobClosure;
use lookup::Hit;
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A round settles one more glob whose path starts with a name from another glob.
const MAX_GLOB_DEPTH: usize = 60;
/// A few more rounds pass the last results on, and confirm that nothing changes.
const MAX_ROUNDS: usize = MAX_GLOB_DEPTH + 4;
/// The rest of a longer chain of imports is left to the next round, to bound the recursion.
const MAX_CHAIN: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Namespace {
    Type,
    Value,
    Macro,
}

pub(super) const ANY_NAMESPACE: &[Namespace] =
    &[Namespace::Type, Namespace::Value, Namespace::Macro];

/// The namespaces in which the last segment of an import is looked up.
pub(super) fn namespaces_of(import: &Import) -> &'static [Namespace] {
    if import.is_glob() { &[Namespace::Type] } else { ANY_NAMESPACE }
}

/// One thing that a path may stand for.
#[derive(Clone, PartialEq)]
pub(super) enum Meaning {
    Node(NodeId),
    /// Something of `std`, or of a crate that the judge has.
    Foreign,
    /// A local variable, a generic parameter, or anything else that only rustc can place.
    Unknown,
    /// Something of a crate that cannot be inlined.
    Blocked(Rc<Obstacle>),
}

/// What a path leads through.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PathStep {
    /// An import, a module or a type.
    Node(NodeId),
    /// The globs that lead from a module to the scope at this position of its closure.
    Route { module: NodeId, position: usize },
    /// Those of a module's globs that open something outside the tree.
    UnknownGlobs(NodeId),
}

/// The segment `name` of a path such as `Type::name`, and what the segments before it stand for.
pub(super) struct AssociatedItem {
    pub(super) owner: Meaning,
    pub(super) name: String,
}

/// All that a path may stand for, and all that it leads through.
#[derive(Default)]
pub(super) struct Resolution {
    pub(super) meanings: Vec<Meaning>,
    pub(super) via: Vec<PathStep>,
    pub(super) members: Vec<AssociatedItem>,
    /// The crate that the first segment names, if it does.
    pub(super) head_crate: Option<Extern>,
}

impl Resolution {
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.meanings.iter().filter_map(|meaning| match meaning {
            Meaning::Node(id) => Some(*id),
            _ => None,
        })
    }

    /// Whether some module of the tree defines or imports a name on the way.
    pub(super) fn is_bound(&self) -> bool {
        self.via.iter().any(|step| matches!(step, PathStep::Route { .. }))
    }

    pub(super) fn add(&mut self, meaning: Meaning) {
        if !self.meanings.contains(&meaning) {
            self.meanings.push(meaning);
        }
    }
}

/// Where a path is looked up.
#[derive(Clone, Copy)]
pub(super) struct LookupSite {
    pub(super) module: NodeId,
    /// The crate whose text it is. In a macro's rules, that may not be the module's.
    pub(super) author: CrateId,
    /// The import whose path it is, which cannot lead through itself.
    pub(super) import: Option<NodeId>,
}

impl LookupSite {
    /// In the tokens of `item`.
    pub(super) fn of(tree: &ItemTree, item: NodeId) -> Self {
        Self { module: tree.module_of(item), author: tree.nodes[item].krate, import: None }
    }
}

pub(super) struct Resolver<'a> {
    pub(super) tree: &'a ItemTree,
    /// What the globs of each module open, as far as this round has asked.
    closures: RefCell<HashMap<NodeId, Rc<GlobClosure>>>,
    /// What each import stands for.
    imports: RefCell<HashMap<(NodeId, Namespace), Vec<Meaning>>>,
    /// The imports that this round has begun to resolve.
    visited: RefCell<HashSet<(NodeId, Namespace)>>,
    /// An import that this round has changed.
    changed: Cell<Option<NodeId>>,
    /// How many imports are being resolved, one through another.
    chain: Cell<usize>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(tree: &'a ItemTree) -> Result<Self> {
        let (closures, imports, visited, changed, chain) = Default::default();
        let resolver = Self { tree, closures, imports, visited, changed, chain };
        for round in 1.. {
            for (id, import) in tree.imports() {
                for &namespace in namespaces_of(import) {
                    resolver.meanings_of(id, namespace);
                }
            }
            let Some(id) = resolver.changed.take() else { break };
            if round == MAX_ROUNDS {
                let place = tree.start_of(id);
                bail!(Unfit(format!(
                    "{place}: globs lead through globs more than {MAX_GLOB_DEPTH} deep"
                )));
            }
            resolver.closures.take();
            resolver.visited.take();
        }
        Ok(resolver)
    }

    /// What an import stands for. Each round resolves it only the first time that it is asked.
    pub(super) fn meanings_of(&self, import: NodeId, namespace: Namespace) -> Vec<Meaning> {
        let key = (import, namespace);
        if self.chain.get() < MAX_CHAIN && self.visited.borrow_mut().insert(key) {
            self.chain.update(|length| length + 1);
            let mut found = self.follow(import, &[namespace]);
            self.chain.update(|length| length - 1);
            // What was found once stays, so the rounds come to an end.
            let mut imports = self.imports.borrow_mut();
            let old = imports.entry(key).or_default();
            old.iter().filter(|&it| *it != Meaning::Unknown).for_each(|it| found.add(it.clone()));
            let is_new = |it: &Meaning| !old.contains(it);
            if found.meanings.iter().any(is_new) {
                self.changed.set(Some(import));
            }
            *old = found.meanings;
        }
        self.imports.borrow().get(&key).cloned().unwrap_or_default()
    }

    /// What the glob is known to open so far. This resolves nothing.
    fn known_glob_meanings(&self, glob: NodeId) -> Vec<Meaning> {
        self.imports.borrow().get(&(glob, Namespace::Type)).cloned().unwrap_or_default()
    }

    /// Resolves the path of an import.
    pub(super) fn follow(&self, id: NodeId, namespaces: &[Namespace]) -> Resolution {
        let (tree, this) = (self.tree, self.tree.crate_of(id));
        let Some(import) = tree.import(id) else { return Resolution::default() };
        // In edition 2015, imports start from the crate's root.
        let is_from_root =
            this.info.edition == 2015 && !matches!(import.path.first(), "self" | "super");
        let module = if is_from_root { this.root } else { tree.module_of(id) };
        let site = LookupSite { module, author: tree.nodes[id].krate, import: Some(id) };
        self.resolve(site, &import.path, namespaces)
    }

    /// Resolves a path in the tokens of `item`.
    pub(super) fn resolve_at(
        &self,
        item: NodeId,
        path: &RustPath,
        namespaces: &[Namespace],
    ) -> Resolution {
        self.resolve(LookupSite::of(self.tree, item), path, namespaces)
    }

    /// `namespaces` are those of the last segment.
    pub(super) fn resolve(
        &self,
        site: LookupSite,
        path: &RustPath,
        namespaces: &[Namespace],
    ) -> Resolution {
        let tree = self.tree;
        let last = path.segments.len() - 1;
        let namespaces_at = |at| if at == last { namespaces } else { &[Namespace::Type] };
        let mut found = self.resolve_head(site, path, namespaces_at(0));
        for (at, segment) in path.segments.iter().enumerate().skip(1) {
            for meaning in std::mem::take(&mut found.meanings) {
                match meaning {
                    Meaning::Node(id) if segment == "super" => {
                        found.add(Meaning::Node(tree.module_of(id)))
                    }
                    Meaning::Node(id) if tree.is_module(id) => {
                        found.via.push(PathStep::Node(id));
                        let site = LookupSite { module: id, ..site };
                        if self.look_up(site, segment, namespaces_at(at), &mut found) == Hit::None {
                            self.look_in_blocked(id, segment, &mut found);
                        }
                    }
                    Meaning::Blocked(_) => found.add(meaning),
                    _ => {
                        if let Meaning::Node(id) = meaning {
                            found.via.push(PathStep::Node(id));
                        }
                        found.add(if meaning == Meaning::Foreign {
                            Meaning::Foreign
                        } else {
                            Meaning::Unknown
                        });
                        found
                            .members
                            .push(AssociatedItem { owner: meaning, name: segment.clone() });
                    }
                }
            }
        }
        found
    }

    /// Resolves the first segment of `path`.
    fn resolve_head(
        &self,
        site: LookupSite,
        path: &RustPath,
        namespaces: &[Namespace],
    ) -> Resolution {
        let (tree, module, name) = (self.tree, site.module, path.first());
        let this = tree.crate_of(module);
        let mut found = Resolution::default();
        let start = match name {
            DOLLAR_CRATE => Some(tree.crates[site.author].root),
            "crate" => Some(this.root),
            "self" if path.global => Some(this.root),
            "self" => Some(module),
            "super" => Some(tree.module_of(module)),
            _ => None,
        };
        if let Some(start) = start {
            found.add(Meaning::Node(start));
            return found;
        }
        let krate = tree.extern_crate(tree.nodes[module].krate, name);
        let is_crate = krate.is_some() || is_std_crate(name);
        // Two imports of a crate under its own name must not lead through each other.
        let imports_crate = is_crate
            && namespaces.contains(&Namespace::Type)
            && site.import.is_some_and(|id| tree.binds_own_name(id))
            && !tree.named(module, name).iter().any(|&id| tree.is_module(id));
        let mut hit = Hit::None;
        if !path.global && namespaces.contains(&Namespace::Macro) {
            tree.textual_macros(module, name).for_each(|id| found.add(Meaning::Node(id)));
        }
        if !path.global && !imports_crate {
            hit = self.look_up(site, name, namespaces, &mut found);
        } else if this.info.edition == 2015 && !is_crate {
            hit = self.look_up(
                LookupSite { module: this.root, ..site },
                name,
                namespaces,
                &mut found,
            );
        }
        if is_crate && hit != Hit::TypeOrModule && namespaces.contains(&Namespace::Type) {
            found.head_crate = krate.cloned();
            found.meanings.retain(|meaning| *meaning != Meaning::Unknown);
            found.add(match krate {
                Some(Extern::Inlined(krate)) => Meaning::Node(tree.crates[*krate].root),
                Some(Extern::Blocked(obstacle)) => Meaning::Blocked(obstacle.clone()),
                _ => Meaning::Foreign,
            });
        } else if found.meanings.is_empty() {
            found.add(if is_built_in(name) { Meaning::Foreign } else { Meaning::Unknown });
        }
        found
    }
}
