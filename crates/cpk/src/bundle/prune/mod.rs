//! Decides which items a bundle needs, and how their paths must change.
//!
//! [`Reach`] keeps what the solution refers to, then what that refers to, until nothing is new.
//! Items that no path names, such as `impl` blocks, wait in [`facts`] for their [`triggers`].

mod code;
mod doubts;
mod expose;
mod facts;
mod references;
mod relink;
mod scan;
mod traits;
mod triggers;

pub(super) use doubts::{Cause, Doubt};

use super::resolve::{AssociatedItem, Meaning, PathStep, Resolution, Resolver, namespaces_of};
use super::tree::{CrateId, ItemTree, MacroCall, NodeId, NodeKind, SOLUTION};
use crate::syntax::{RustPath, SourcePlace};
use anyhow::Result;
use facts::{Fact, Facts, MemberUsage};
use relink::Links;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use traits::TraitsByMember;

/// The smallest piece of a library that is left out when nothing needs it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) enum Pruning {
    #[default]
    Methods,
    Items,
    Modules,
    Crates,
}

impl Pruning {
    pub(super) const COARSER: [Self; 3] = [Self::Items, Self::Modules, Self::Crates];
}

/// Completes "the bundle keeps …".
impl std::fmt::Display for Pruning {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Methods => "only what it needs",
            Self::Items => "every method of the types and traits that it uses",
            Self::Modules => "whole modules",
            Self::Crates => "whole crates",
        })
    }
}

/// A token of a node.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct NodeToken {
    node: NodeId,
    at: usize,
}

impl NodeToken {
    pub(super) fn place(self, tree: &ItemTree) -> SourcePlace {
        tree.place(self.node, self.at)
    }
}

/// What a bundle holds.
#[derive(Default)]
pub(super) struct Kept {
    pub(super) nodes: HashSet<NodeId>,
    pub(super) links: Links,
    /// For each library in use, the token of the solution that first leads to it.
    pub(super) entrances: BTreeMap<CrateId, NodeToken>,
    pub(super) doubts: Vec<Doubt>,
}

/// Finds what the solution needs.
pub(super) fn for_solution(resolver: &Resolver, pruning: Pruning) -> Result<Kept> {
    let tree = resolver.tree;
    let mut reach = Reach::new(resolver, pruning);
    let is_wanted = |&id: &NodeId| tree.in_solution(id) || pruning == Pruning::Crates;
    tree.ids().filter(is_wanted).for_each(|id| reach.keep(id));
    reach.doubt_solution();
    reach.finish()
}

/// Keeps whole what these imports name, and finds what that needs.
pub(super) fn for_snippet(resolver: &Resolver, imports: &[NodeId]) -> Result<Kept> {
    let mut reach = Reach { is_pasted: true, ..Reach::new(resolver, Pruning::default()) };
    reach.expose(imports)?;
    reach.finish()
}

/// The search for all that must be kept.
struct Reach<'a> {
    tree: &'a ItemTree,
    resolver: &'a Resolver<'a>,
    pruning: Pruning,
    /// Whether it is for a snippet, whose macros will have callers that are not written yet.
    is_pasted: bool,
    kept: Kept,
    facts: Facts,
    /// For each module with kept code, the traits that it sees and does not use yet.
    traits_in_scope: HashMap<NodeId, TraitsByMember<'a>>,
    /// The token of the solution that leads to the node that is being visited.
    entrance: NodeToken,
    /// The steps through globs that have been taken.
    taken: HashSet<PathStep>,
    /// The kept nodes that have not been visited.
    queue: VecDeque<NodeId>,
}

impl<'a> Reach<'a> {
    fn new(resolver: &'a Resolver<'a>, pruning: Pruning) -> Self {
        Self {
            tree: resolver.tree,
            resolver,
            pruning,
            is_pasted: false,
            kept: Kept::default(),
            facts: triggers::rules(resolver, pruning),
            traits_in_scope: HashMap::new(),
            entrance: NodeToken { node: resolver.tree.crates[SOLUTION].root, at: 0 },
            taken: HashSet::new(),
            queue: VecDeque::new(),
        }
    }

    fn finish(mut self) -> Result<Kept> {
        while let Some(id) = self.queue.pop_front() {
            self.visit(id);
        }
        self.kept.links.check(self.tree)?;
        Ok(self.kept)
    }

    /// Keeps the node and everything around it.
    fn keep(&mut self, id: NodeId) {
        for id in self.tree.ancestors(id) {
            if !self.kept.nodes.insert(id) {
                break;
            }
            self.queue.push_back(id);
            if !self.tree.in_solution(id) {
                self.kept.entrances.entry(self.tree.nodes[id].krate).or_insert(self.entrance);
            }
        }
    }

    fn learn(&mut self, fact: Fact) {
        self.facts.learn(fact).into_iter().for_each(|id| self.keep(id));
    }

    /// Notes how code of `user` uses a member, for every crate that it can see.
    fn use_member(
        &mut self,
        fact: fn(CrateId, MemberUsage) -> Fact,
        user: CrateId,
        usage: &MemberUsage,
    ) {
        if !self.facts.holds(&fact(user, usage.clone())) {
            let crates = &self.tree.crates[user].visible;
            crates.iter().for_each(|&krate| self.learn(fact(krate, usage.clone())));
        }
    }

    fn use_name(&mut self, fact: fn(CrateId, MemberUsage) -> Fact, user: CrateId, name: &str) {
        self.use_member(fact, user, &MemberUsage::Name(name.into()));
    }

    /// Keeps what a newly kept node needs.
    fn visit(&mut self, id: NodeId) {
        let (tree, node) = (self.tree, &self.tree.nodes[id]);
        let own = NodeToken {
            node: id,
            at: tree.import(id).map_or(node.tokens.start, |it| it.path.head),
        };
        self.entrance = self.kept.entrances.get(&node.krate).copied().unwrap_or(own);
        self.learn(Fact::Kept(id));
        if matches!(tree.nodes[tree.written(id)].kind, NodeKind::Call(MacroCall::Expanded)) {
            node.children.iter().for_each(|&child| self.keep(child));
        } else if self.pruning == Pruning::Modules {
            let items = node.children.iter().filter(|&&child| !tree.is_module(child));
            items.for_each(|&child| self.keep(child));
        }
        match &node.kind {
            NodeKind::Module { .. } | NodeKind::Use => self.kept.links.relink_visibility(tree, id),
            NodeKind::Call(MacroCall::Unfolded) => {}
            NodeKind::Import(import) => {
                let found = self.resolver.follow(id, namespaces_of(import));
                if self.kept.links.relink_import(tree, id, &found) {
                    self.doubt_blocked(id, &import.path, &found);
                    self.take(id, &import.path, &found, true);
                }
            }
            NodeKind::Impl(_) | NodeKind::Trait => {
                let first = node.children.first().map(|&it| tree.nodes[it].tokens.start);
                self.scan(id, node.tokens.start..first.unwrap_or(node.tokens.end));
            }
            kind => {
                // A trait and all its `impl` blocks must agree on their members.
                let block = node.parent.map(|block| &tree.nodes[block].kind);
                if let (NodeKind::Member { .. }, Some(name)) = (kind, &node.name)
                    && !matches!(block, Some(NodeKind::Impl(header)) if header.is_inherent)
                    && (node.krate == SOLUTION
                        || node.made_by.is_some()
                        || self.pruning > Pruning::Methods)
                {
                    self.use_name(Fact::TraitMember, node.krate, name);
                }
                self.scan(id, node.tokens.clone());
            }
        }
    }

    /// Keeps what a path of `item` leads to and through. Only an import can end in a module;
    /// elsewhere that name is a variable.
    fn take(&mut self, item: NodeId, path: &RustPath, found: &Resolution, is_import: bool) {
        let (tree, user) = (self.tree, self.tree.nodes[item].krate);
        let is_module = |it: &Meaning| matches!(it, Meaning::Node(id) if tree.is_module(*id));
        if !is_import && path.segments.len() == 1 && found.meanings.iter().all(is_module) {
            return;
        }
        found.via.iter().for_each(|&step| self.take_step(step));
        found.nodes().filter(|&id| is_import || !tree.is_module(id)).for_each(|id| self.keep(id));
        for AssociatedItem { owner, name } in &found.members {
            self.use_name(Fact::TraitMember, user, name);
            match *owner {
                Meaning::Node(id)
                    if matches!(tree.nodes[id].kind, NodeKind::Type | NodeKind::Trait) =>
                {
                    self.learn(Fact::MemberOf(id, name.clone()))
                }
                Meaning::Foreign => {}
                _ => self.use_name(Fact::AnyMember, user, name),
            }
        }
    }

    /// Keeps what a path leads through, and the glob imports that lead there.
    fn take_step(&mut self, step: PathStep) {
        let mut steps = vec![step];
        while let Some(step) = steps.pop() {
            match step {
                PathStep::Node(id) => self.keep(id),
                _ if !self.taken.insert(step) => {}
                PathStep::Route { module, position } => {
                    let openers = &self.resolver.glob_closure(module).scopes[position].openers;
                    steps.extend(openers.iter().flat_map(|glob| glob.steps(module)));
                }
                PathStep::UnknownGlobs(module) => {
                    let globs = &self.resolver.glob_closure(module).unknown;
                    steps.extend(globs.iter().flat_map(|glob| glob.steps(module)));
                }
            }
        }
    }
}
