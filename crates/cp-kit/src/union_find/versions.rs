//! Offline persistence, for any state that can be undone.

use super::undo::Rollback;
use std::mem::replace;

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
    /// The change that makes version i is at i - 1.
    changes: Vec<Listed<T>>,
    /// A question is taken out when it is answered.
    questions: Vec<Listed<Option<Q>>>,
    /// By version, the latest change and the latest question that start from it.
    lists: Vec<(u32, u32)>,
}

/// An item, and the place of the one before it that starts from the same version.
#[derive(Clone, Debug)]
struct Listed<T> {
    item: T,
    earlier: u32,
}

/// Ends a list.
const NONE: u32 = u32::MAX;

impl<T, Q> VersionTree<T, Q> {
    /// Starts with only version 0.
    pub fn new() -> Self {
        Self { changes: Vec::new(), questions: Vec::new(), lists: vec![(NONE, NONE)] }
    }

    /// Makes and returns a new version: `version` after `change`.
    #[inline]
    pub fn change(&mut self, change: T, version: usize) -> usize {
        self.check(version);
        let earlier = replace(&mut self.lists[version].0, self.changes.len() as u32);
        self.changes.push(Listed { item: change, earlier });
        self.lists.push((NONE, NONE));
        self.latest()
    }

    /// Records a question about `version`, and returns its place among the answers.
    #[inline]
    pub fn ask(&mut self, question: Q, version: usize) -> usize {
        self.check(version);
        let earlier = replace(&mut self.lists[version].1, self.questions.len() as u32);
        self.questions.push(Listed { item: Some(question), earlier });
        self.questions.len() - 1
    }

    /// The version made last: the number of calls of `change`.
    pub fn latest(&self) -> usize {
        self.changes.len()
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
        let mut answers: Vec<Option<A>> = self.questions.iter().map(|_| None).collect();
        // The rest of each list of changes on the way down, with the time of its version.
        let mut waiting: Vec<(u32, S::Time)> = Vec::new();
        let mut version = 0;
        loop {
            let (mut change, mut place) = self.lists[version];
            while let Some(Listed { item, earlier }) = self.questions.get_mut(place as usize) {
                let time = state.time();
                answers[place as usize] = item.take().map(|question| answer(&mut state, question));
                state.rollback(time);
                place = *earlier;
            }
            if change == NONE {
                let Some((next, time)) = waiting.pop() else { break };
                state.rollback(time);
                change = next;
            }
            let Listed { item, earlier } = &self.changes[change as usize];
            if *earlier != NONE {
                waiting.push((*earlier, state.time()));
            }
            apply(&mut state, item);
            version = change as usize + 1;
        }
        answers.into_iter().flatten().collect()
    }

    #[inline]
    fn check(&self, version: usize) {
        let (latest, count) = (self.latest(), self.changes.len() + self.questions.len());
        assert!(version <= latest, "version {version} is later than the latest, {latest}");
        assert!(count < NONE as usize, "there are too many changes and questions");
    }
}

impl<T, Q> Default for VersionTree<T, Q> {
    fn default() -> Self {
        Self::new()
    }
}
