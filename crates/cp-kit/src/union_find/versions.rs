//! Walking a tree with a state that can be undone.

use super::undo::Rollback;
use crate::tree::{Preorder, RootedTree};

/// Calls `visit(state, v)` for each vertex in [`Preorder`], and returns the results by vertex.
///
/// A call sees the changes that the calls for its ancestors made to `state`, and no others. It
/// takes O(n) besides the calls and the undoing.
///
/// ```
/// use cp_kit::{tree::RootedTree, union_find::{RollbackVec, walk_tree}};
///
/// // How many colours lie between the root and each vertex?
/// let (tree, colours) = (RootedTree::from_parents(&[0, 1, 0]), [0, 1, 0, 1]);
/// let counts = walk_tree(&tree, (RollbackVec::new([false; 2]), 0), |(seen, count), v| {
///     *count += usize::from(!seen[colours[v]]);
///     seen[colours[v]] = true;
///     *count
/// });
/// assert_eq!(counts, [1, 2, 2, 2]);
/// ```
pub fn walk_tree<S: Rollback, A>(
    tree: &RootedTree,
    mut state: S,
    mut visit: impl FnMut(&mut S, usize) -> A,
) -> Vec<A> {
    let mut results: Vec<Option<A>> = (0..tree.len()).map(|_| None).collect();
    // The vertices from the root down, each with the time before its visit.
    let mut path: Vec<(usize, S::Time)> = Vec::new();
    for &v in Preorder::new(tree).order() {
        while path.last().map(|&(open, _)| open) != tree.parent(v) {
            state.rollback(path.pop().expect("the parent is on the path").1);
        }
        path.push((v, state.time()));
        results[v] = Some(visit(&mut state, v));
    }
    results.into_iter().flatten().collect()
}

/// Makes any [`Rollback`] state fully persistent, when all questions are known in advance.
///
/// Version 0 is the state at the start, and the i-th call of [`change`](Self::change) makes version
/// i. Recording takes amortised O(1), and [`solve`](Self::solve) applies and undoes each change once.
///
/// # Panics
/// If a version does not exist, or there are 2^31 - 1 changes and questions.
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
#[derive(Clone, Debug)]
pub struct VersionTree<T, Q> {
    /// The vertices of a tree, in the order of recording. A question is a leaf below its version.
    events: Vec<Event<T, Q>>,
    /// The parent of each event but the first.
    parents: Vec<usize>,
    /// By version, its event.
    versions: Vec<usize>,
}

#[derive(Clone, Debug)]
enum Event<T, Q> {
    Nothing,
    Change(T),
    Question(Q),
}

impl<T, Q> VersionTree<T, Q> {
    /// Has only version 0.
    pub fn new() -> Self {
        Self { events: vec![Event::Nothing], parents: Vec::new(), versions: vec![0] }
    }

    /// Makes and returns a new version: `version` after `change`.
    pub fn change(&mut self, change: T, version: usize) -> usize {
        self.record(Event::Change(change), version);
        self.versions.push(self.events.len() - 1);
        self.latest()
    }

    /// Records a question about `version`, and returns its place among the answers.
    pub fn ask(&mut self, question: Q, version: usize) -> usize {
        self.record(Event::Question(question), version);
        self.events.len() - self.versions.len() - 1
    }

    /// The version made last: the number of calls of `change`.
    pub fn latest(&self) -> usize {
        self.versions.len() - 1
    }

    /// Calls `answer` on each question, with `state` after the changes that lead to its version,
    /// and returns the results in the order of asking.
    ///
    /// `apply` makes one change. What `answer` changes is undone.
    pub fn solve<S: Rollback, A>(
        self,
        state: S,
        mut apply: impl FnMut(&mut S, &T),
        mut answer: impl FnMut(&mut S, Q) -> A,
    ) -> Vec<A> {
        let (tree, mut events) = (RootedTree::from_parents(&self.parents), self.events);
        let results = walk_tree(&tree, state, |state, v| {
            match std::mem::replace(&mut events[v], Event::Nothing) {
                Event::Nothing => {}
                Event::Change(change) => apply(state, &change),
                Event::Question(question) => return Some(answer(state, question)),
            }
            None
        });
        results.into_iter().flatten().collect()
    }

    fn record(&mut self, event: Event<T, Q>, version: usize) {
        let latest = self.latest();
        assert!(version <= latest, "version {version} is later than the latest, {latest}");
        self.parents.push(self.versions[version]);
        self.events.push(event);
    }
}

impl<T, Q> Default for VersionTree<T, Q> {
    fn default() -> Self {
        Self::new()
    }
}
