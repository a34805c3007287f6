//! Offline removal, for any state that can only add and undo.

use super::spans::solve_spans;
use super::undo::Rollback;
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

/// Changes that come and go in any order, over any [`Rollback`] state, with all questions known in
/// advance. With edges as the changes, this is offline dynamic connectivity.
///
/// Record the changes and the questions in their order, each in expected O(1), then call
/// [`solve`](Self::solve). A change is any value `T`, and a key `K` names it for removal. With q
/// questions, each change is applied and undone O(log q) times.
///
/// ```
/// use cp_kit::union_find::{Parity, RollbackPotentialUnionFind, Timeline};
///
/// // Is the graph bipartite? An edge's key is its number.
/// let mut timeline = Timeline::new();
/// for (number, edge) in [(0, 1), (1, 2), (2, 0)].into_iter().enumerate() {
///     timeline.insert(number, edge);
/// }
/// timeline.ask(());
/// timeline.remove(&0);
/// timeline.ask(());
/// let bipartite = timeline.solve(
///     RollbackPotentialUnionFind::new(3, Parity),
///     |sides, &(a, b)| _ = sides.merge(a, b, true),
///     |sides, ()| sides.contradictions() == 0,
/// );
/// assert_eq!(bipartite, [false, true]);
/// ```
///
/// Used by `problems/cf938g-shortest-path-queries`.
#[derive(Clone, Debug)]
pub struct Timeline<K, T, Q> {
    /// Each change, with the numbers of the questions that see it.
    spans: Vec<(Range<usize>, T)>,
    /// By key, the latest change that is in force.
    latest: HashMap<K, usize>,
    /// By change, the one before it that has its key and was in force.
    previous: Vec<Option<usize>>,
    questions: Vec<Q>,
}

impl<K: Eq + Hash, T, Q> Timeline<K, T, Q> {
    /// Starts with no changes.
    pub fn new() -> Self {
        let latest = HashMap::new();
        Self { spans: Vec::new(), latest, previous: Vec::new(), questions: Vec::new() }
    }

    /// Puts `change` in force, under `key`. Returns true if no other in force has that key.
    pub fn insert(&mut self, key: K, change: T) -> bool {
        let previous = self.latest.insert(key, self.spans.len());
        self.spans.push((self.questions.len()..usize::MAX, change));
        self.previous.push(previous);
        previous.is_none()
    }

    /// Ends the latest change in force that has `key`. Returns false if there is none.
    pub fn remove(&mut self, key: &K) -> bool {
        let Some(latest) = self.latest.get_mut(key) else { return false };
        self.spans[*latest].0.end = self.questions.len();
        match self.previous[*latest] {
            Some(previous) => *latest = previous,
            None => _ = self.latest.remove(key),
        }
        true
    }

    /// Whether a change with `key` is in force.
    pub fn contains(&self, key: &K) -> bool {
        self.latest.contains_key(key)
    }

    /// Records a question about the state as it is now, and returns its place among the answers.
    pub fn ask(&mut self, question: Q) -> usize {
        self.questions.push(question);
        self.questions.len() - 1
    }

    /// Calls `answer` on each question in order, with `state` after the changes that were in force
    /// when it was asked, and returns the results.
    ///
    /// `apply` makes one change, and the order of changes must not matter. What `answer` changes is
    /// undone. A change is first applied after all questions before it are answered, so it may
    /// depend on those answers through a `Cell`.
    pub fn solve<S: Rollback, A>(
        self,
        state: S,
        apply: impl FnMut(&mut S, &T),
        mut answer: impl FnMut(&mut S, Q) -> A,
    ) -> Vec<A> {
        let mut questions = self.questions.into_iter();
        solve_spans(state, self.spans, questions.len(), apply, |state, _| {
            answer(state, questions.next().expect("each time has a question"))
        })
    }
}

impl<K: Eq + Hash, T, Q> Default for Timeline<K, T, Q> {
    fn default() -> Self {
        Self::new()
    }
}
