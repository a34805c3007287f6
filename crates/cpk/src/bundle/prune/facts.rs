//! What is known of the kept code, and the rules that wait for it. Each fact is looked at once.

use crate::bundle::read::program::{CrateId, NodeId};
use std::collections::{HashMap, HashSet};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Fact {
    Kept(NodeId),
    /// Code that can see this crate uses the name as a method or a constant of an unknown type.
    AnyMember(CrateId, Usage),
    /// Code that can see this crate uses or defines the name as an item of a trait.
    TraitMember(CrateId, Usage),
    /// The name is used on this type.
    MemberOf(NodeId, String),
}

/// How a member is used.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Usage {
    /// In any way.
    Name(String),
    /// As a method, with this many arguments after the receiver.
    Call(String, usize),
}

/// Holds when one fact of each group does.
pub type Condition = Vec<Vec<Fact>>;

#[derive(Default)]
pub struct Facts {
    known: HashSet<Fact>,
    /// An item to keep, and for each group of its condition whether that holds.
    rules: Vec<(NodeId, Vec<bool>)>,
    /// The rules, and their groups, that each fact is part of.
    waiting: HashMap<Fact, Vec<(usize, usize)>>,
}

impl Facts {
    /// All rules come before the first fact.
    pub fn add_rule(&mut self, item: NodeId, condition: Condition) {
        let rule = self.rules.len();
        self.rules.push((item, vec![false; condition.len()]));
        for (group, facts) in condition.into_iter().enumerate() {
            facts
                .into_iter()
                .for_each(|it| self.waiting.entry(it).or_default().push((rule, group)));
        }
    }

    pub fn holds(&self, fact: &Fact) -> bool {
        self.known.contains(fact)
    }

    /// Returns the items whose conditions hold now.
    pub fn learn(&mut self, fact: Fact) -> Vec<NodeId> {
        let mut items = Vec::new();
        for &(rule, group) in
            self.waiting.get(&fact).filter(|_| !self.known.contains(&fact)).into_iter().flatten()
        {
            let (item, groups) = &mut self.rules[rule];
            groups[group] = true;
            items.extend(groups.iter().all(|&holds| holds).then_some(*item));
        }
        self.known.insert(fact);
        items
    }

    /// The items with a condition that `fact` is part of.
    pub fn waiting_for(&self, fact: &Fact) -> impl Iterator<Item = NodeId> {
        self.waiting.get(fact).into_iter().flatten().map(|&(rule, _)| self.rules[rule].0)
    }
}
