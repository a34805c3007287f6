//! Offline persistence, for any state that can be undone.

use super::undo::Rollback;

/// Makes any [`Rollback`] state fully persistent, when all questions are known in advance.
///
/// Version 0 is the state at the start, and the i-th call of [`change`](Self::change) makes version
/// i. Recording takes amortised O(1), and [`solve`](Self::solve) applies and undoes each change
/// once.
///
/// # Panics
/// If a version does not exist, or there are 2^32 changes and questions.
///
/// ```
/// use cp_kit::union_find::{RollbackUnionFind, VersionTree};
///
/// let mut versions = VersionTree::new();
/// let base = versions.change((0, 1), 0);
/// let (all, other) = (versions.change((1, 2), base), versions.change((1, 2), 0));
/// versions.ask(2, all);
/// versions.ask(2, other);
/// let sets = RollbackUnionFind::new(3);
/// let sizes = versions.solve(sets, |sets, &(a, b)| _ = sets.merge(a, b), |sets, a| sets.size(a));
/// assert_eq!(sizes, [3, 2]);
/// ```
///
/// Used by `problems/lc-persistent-unionfind`.
#[derive(Clone, Debug)]
pub struct VersionTree<T, Q> {
    /// In the order of recording.
    events: Vec<Event<T, Q>>,
    /// By version, the latest of the events that start from it. Each of those names the one before.
    latest_event: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Event<T, Q> {
    kind: Kind<T, Q>,
    earlier: u32,
}

#[derive(Clone, Debug)]
enum Kind<T, Q> {
    Change { change: T, new_version: u32 },
    Question { question: Q, place: u32 },
    Done,
}

/// Ends a list of events.
const NONE: u32 = u32::MAX;

impl<T, Q> VersionTree<T, Q> {
    /// Starts with only version 0.
    pub fn new() -> Self {
        Self { events: Vec::new(), latest_event: vec![NONE] }
    }

    /// Makes and returns a new version: `version` after `change`.
    pub fn change(&mut self, change: T, version: usize) -> usize {
        self.record(Kind::Change { change, new_version: self.latest() as u32 + 1 }, version);
        self.latest_event.push(NONE);
        self.latest()
    }

    /// Records a question about `version`, and returns its place among the answers.
    pub fn ask(&mut self, question: Q, version: usize) -> usize {
        let place = self.events.len() - self.latest();
        self.record(Kind::Question { question, place: place as u32 }, version);
        place
    }

    /// The version made last: the number of calls of `change`.
    pub fn latest(&self) -> usize {
        self.latest_event.len() - 1
    }

    /// Calls `answer` on each question, with `state` after the changes that lead to its version,
    /// and returns the results in the order of asking.
    ///
    /// `apply` makes one change. What `answer` changes is undone.
    pub fn solve<S: Rollback, A>(
        mut self,
        mut state: S,
        mut apply: impl FnMut(&mut S, &T),
        mut answer: impl FnMut(&mut S, Q) -> A,
    ) -> Vec<A> {
        let mut answers: Vec<Option<A>> =
            (self.latest()..self.events.len()).map(|_| None).collect();
        // The rest of each list on the way down, with the time of its version.
        let mut waiting: Vec<(u32, S::Time)> = Vec::new();
        let mut next = self.latest_event[0];
        loop {
            while let Some(event) = self.events.get_mut(next as usize) {
                if event.earlier != NONE {
                    waiting.push((event.earlier, state.time()));
                }
                next = match std::mem::replace(&mut event.kind, Kind::Done) {
                    Kind::Change { change, new_version } => {
                        apply(&mut state, &change);
                        self.latest_event[new_version as usize]
                    }
                    Kind::Question { question, place } => {
                        answers[place as usize] = Some(answer(&mut state, question));
                        NONE
                    }
                    Kind::Done => unreachable!("an event is in one list"),
                };
            }
            let Some((event, time)) = waiting.pop() else { break };
            state.rollback(time);
            next = event;
        }
        answers.into_iter().flatten().collect()
    }

    fn record(&mut self, kind: Kind<T, Q>, version: usize) {
        let (latest, index) = (self.latest(), self.events.len());
        assert!(version <= latest, "version {version} is later than the latest, {latest}");
        assert!(index < NONE as usize, "there are too many changes and questions");
        let earlier = std::mem::replace(&mut self.latest_event[version], index as u32);
        self.events.push(Event { kind, earlier });
    }
}

impl<T, Q> Default for VersionTree<T, Q> {
    fn default() -> Self {
        Self::new()
    }
}
