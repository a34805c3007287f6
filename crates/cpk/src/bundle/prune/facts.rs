//! What is known of the kept code, and the rules that wait for it. Each fact is looked at once.

use crate::bundle::tree::{CrateId, NodeId};
use std::collections::{HashMap, HashSet};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    Kept(NodeId),
    /// Code that can see this crate uses the name as a method or a constant of an unknown type.
    AnyMember(CrateId, MemberUsage),
    /// Code that can see this crate uses or defines the name as an item of a trait.
    TraitMember(CrateId, MemberUsage),
    /// The name is used on this type.
    MemberOf(NodeId, String),
}

/// How a member is used.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum MemberUsage {
    /// In any way.
    Name(String),
    /// As a method, with this many arguments after the receiver.
    Call(String, usize),
}

/// Holds when one fact of each group does.
pub(super) type Condition = Vec<Vec<Fact>>;

/// Keeps an item once its condition holds.
struct KeepRule {
    item: NodeId,
    /// For each group of the condition, whether one of its facts holds.
    groups: Vec<bool>,
}

/// One group of one rule, by their positions.
#[derive(Clone, Copy)]
struct Slot {
    rule: usize,
    group: usize,
}

#[derive(Default)]
pub(super) struct Facts {
    known: HashSet<Fact>,
    rules: Vec<KeepRule>,
    /// The groups that each fact is part of.
    waiting: HashMap<Fact, Vec<Slot>>,
}

impl Facts {
    /// All rules must be added before the first fact is learned.
    pub(super) fn add_rule(&mut self, item: NodeId, condition: Condition) {
        let rule = self.rules.len();
        self.rules.push(KeepRule { item, groups: vec![false; condition.len()] });
        for (group, facts) in condition.into_iter().enumerate() {
            for fact in facts {
                self.waiting.entry(fact).or_default().push(Slot { rule, group });
            }
        }
    }

    pub(super) fn holds(&self, fact: &Fact) -> bool {
        self.known.contains(fact)
    }

    /// Notes a fact, and returns the items whose conditions it completes.
    pub(super) fn learn(&mut self, fact: Fact) -> Vec<NodeId> {
        let mut items = Vec::new();
        if self.holds(&fact) {
            return items;
        }
        for slot in self.waiting.get(&fact).into_iter().flatten() {
            let KeepRule { item, groups } = &mut self.rules[slot.rule];
            groups[slot.group] = true;
            items.extend(groups.iter().all(|&holds| holds).then_some(*item));
        }
        self.known.insert(fact);
        items
    }

    /// The items with a condition that `fact` is part of.
    pub(super) fn waiting_for(&self, fact: &Fact) -> impl Iterator<Item = NodeId> {
        self.waiting.get(fact).into_iter().flatten().map(|slot| self.rules[slot.rule].item)
    }
}
