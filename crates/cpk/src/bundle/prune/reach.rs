//! The fixed point: keep what the solution refers to, then what that refers to or triggers.

use super::doubts::Doubt;
use super::facts::{Fact, Facts, Usage};
use super::relink::Links;
use super::resolve::{ANY_NAMESPACE, Namespace, Resolution, Resolver, Step, Target};
use super::{Pruning, triggers};
use crate::bundle::read::program::{Call, CrateId, Kind, NodeId, Program, SOLUTION};
use crate::syntax::Path;
use anyhow::Result;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

/// A token of a node.
pub type Spot = (NodeId, usize);

pub struct Kept {
    pub nodes: HashSet<NodeId>,
    pub links: Links,
    /// For each library in use, the token of the solution that first leads to it.
    pub entrances: BTreeMap<CrateId, Spot>,
    pub doubts: Vec<Doubt>,
}

/// Finds what the solution needs. Given some of its imports as `pasted`, keeps whole what those
/// name instead.
pub fn prune(resolver: &Resolver, pruning: Pruning, pasted: Option<&[NodeId]>) -> Result<Kept> {
    let program = resolver.program;
    let (nodes, links, entrances, doubts) = Default::default();
    let mut reach = Reach {
        program,
        resolver,
        pruning,
        is_pasted: pasted.is_some(),
        kept: Kept { nodes, links, entrances, doubts },
        facts: triggers::rules(resolver, pruning),
        traits_in_scope: HashMap::new(),
        entrance: (program.crates[SOLUTION].root, 0),
        taken: HashSet::new(),
        queue: VecDeque::new(),
    };
    if let Some(imports) = pasted {
        reach.expose(imports)?;
    } else {
        let is_wanted = |&id: &NodeId| program.in_solution(id) || pruning == Pruning::Crates;
        program.ids().filter(is_wanted).for_each(|id| reach.keep(id));
        reach.doubt_solution();
    }
    while let Some(id) = reach.queue.pop_front() {
        reach.visit(id);
    }
    reach.kept.links.check(program)?;
    Ok(reach.kept)
}

pub(super) struct Reach<'a> {
    pub program: &'a Program,
    pub resolver: &'a Resolver<'a>,
    pub pruning: Pruning,
    /// Whether it is for a snippet, whose macros will have callers that are not written yet.
    pub is_pasted: bool,
    pub kept: Kept,
    pub facts: Facts,
    /// For each module with kept code, by a member's name, the traits that are not yet in use.
    pub traits_in_scope: HashMap<NodeId, HashMap<&'a str, Vec<[Step; 3]>>>,
    /// The token of the solution that leads to the code in hand.
    pub entrance: Spot,
    taken: HashSet<Step>,
    queue: VecDeque<NodeId>,
}

impl Reach<'_> {
    pub fn keep(&mut self, id: NodeId) {
        for id in self.program.ancestors(id) {
            if !self.kept.nodes.insert(id) {
                break;
            }
            self.queue.push_back(id);
            if !self.program.in_solution(id) {
                self.kept.entrances.entry(self.program.nodes[id].krate).or_insert(self.entrance);
            }
        }
    }

    pub fn learn(&mut self, fact: Fact) {
        self.facts.learn(fact).into_iter().for_each(|id| self.keep(id));
    }

    /// Notes how code of `user` uses a member, for every crate that it can see.
    pub fn use_member(&mut self, fact: fn(CrateId, Usage) -> Fact, user: CrateId, usage: &Usage) {
        if !self.facts.holds(&fact(user, usage.clone())) {
            let crates = &self.program.crates[user].visible;
            crates.iter().for_each(|&krate| self.learn(fact(krate, usage.clone())));
        }
    }

    pub fn use_name(&mut self, fact: fn(CrateId, Usage) -> Fact, user: CrateId, name: &str) {
        self.use_member(fact, user, &Usage::Name(name.into()));
    }

    fn visit(&mut self, id: NodeId) {
        let (program, node) = (self.program, &self.program.nodes[id]);
        let own = (id, program.import(id).map_or(node.tokens.start, |it| it.path.head));
        self.entrance = self.kept.entrances.get(&node.krate).copied().unwrap_or(own);
        self.learn(Fact::Kept(id));
        if matches!(program.nodes[program.written(id)].kind, Kind::Call(Call::Expanded)) {
            node.children.iter().for_each(|&child| self.keep(child));
        } else if self.pruning == Pruning::Modules {
            let items = node.children.iter().filter(|&&child| !program.is_module(child));
            items.for_each(|&child| self.keep(child));
        }
        match &node.kind {
            Kind::Module { .. } | Kind::Use => self.kept.links.relink_visibility(program, id),
            Kind::Call(Call::Unfolded) => {}
            Kind::Import(import) => {
                let namespaces = if import.is_glob() { &[Namespace::Type] } else { ANY_NAMESPACE };
                let found = self.resolver.follow(id, namespaces);
                if self.kept.links.relink_import(program, id, &found) {
                    self.doubt_blocked(id, &import.path, &found);
                    self.take(id, &import.path, &found, true);
                }
            }
            Kind::Impl(_) | Kind::Trait => {
                let first = node.children.first().map(|&it| program.nodes[it].tokens.start);
                self.scan(id, node.tokens.start..first.unwrap_or(node.tokens.end));
            }
            kind => {
                // A trait and all its `impl` blocks must agree on their members.
                let block = node.parent.map(|block| &program.nodes[block].kind);
                if let (Kind::Member { .. }, Some(name)) = (kind, &node.name)
                    && !matches!(block, Some(Kind::Impl(header)) if header.is_inherent)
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
    pub fn take(&mut self, item: NodeId, path: &Path, found: &Resolution, is_import: bool) {
        let (program, user) = (self.program, self.program.nodes[item].krate);
        let is_module = |it: &Target| matches!(it, Target::Node(id) if program.is_module(*id));
        if !is_import && path.segments.len() == 1 && found.targets.iter().all(is_module) {
            return;
        }
        found.via.iter().for_each(|&step| self.take_step(step));
        found
            .nodes()
            .filter(|&id| is_import || !program.is_module(id))
            .for_each(|id| self.keep(id));
        for (owner, name) in &found.members {
            self.use_name(Fact::TraitMember, user, name);
            match *owner {
                Target::Node(id) if matches!(program.nodes[id].kind, Kind::Type | Kind::Trait) => {
                    self.learn(Fact::MemberOf(id, name.clone()))
                }
                Target::Foreign => {}
                _ => self.use_name(Fact::AnyMember, user, name),
            }
        }
    }

    pub fn take_step(&mut self, step: Step) {
        let mut steps = vec![step];
        while let Some(step) = steps.pop() {
            let globs = |module, globs: &[(NodeId, usize)]| -> Vec<Step> {
                globs
                    .iter()
                    .flat_map(|&(glob, at)| [Step::Node(glob), Step::Route(module, at)])
                    .collect()
            };
            match step {
                Step::Node(id) => self.keep(id),
                _ if !self.taken.insert(step) => {}
                Step::Route(module, at) => steps
                    .extend(globs(module, &self.resolver.glob_closure(module).scopes[at].openers)),
                Step::UnknownGlobs(module) => {
                    steps.extend(globs(module, &self.resolver.glob_closure(module).unknown))
                }
            }
        }
    }
}
