//! Offline dynamic connectivity.

use super::plain::UnionFind;
use super::rollback::RollbackUnionFind;
use std::collections::hash_map::{Entry, HashMap};

/// Connectivity in a graph whose edges come and go, with all questions known in advance.
///
/// Record the changes and the questions in their order, each in expected O(1), then call
/// [`solve`](Self::solve). A question is any value `Q`. Each vertex has a number, at first 0, for
/// sums over components. Loops and parallel edges are allowed.
///
/// With m changes and q questions, `solve` takes O((m log q + q) log n) time and O(n + m + q)
/// memory: it halves the list of questions, and merges an edge in each part that it outlasts.
///
/// # Panics
/// If a vertex is not below `n`, `n` is above [`UnionFind::MAX_LEN`], or the absolute values of
/// all that is [`add`](Self::add)ed sum to more than `i64::MAX`.
///
/// ```
/// let mut graph = cp_kit::union_find::DynamicConnectivity::new(3);
/// graph.add(2, 50);
/// graph.insert(0, 1);
/// graph.insert(1, 2);
/// graph.ask(0);
/// graph.remove(2, 1);
/// graph.ask(0);
/// let answers = graph.solve(|v, now| (now.same(v, 2), now.count(), now.sum(v)));
/// assert_eq!(answers, [(true, 1, 50), (false, 2, 0)]);
/// ```
///
/// Used by `problems/lc-dynamic-graph-vertex-add-component-sum`.
#[derive(Clone, Debug)]
pub struct DynamicConnectivity<Q> {
    len: usize,
    /// For each edge that is present, its number of copies and the time it appeared. A time is
    /// the number of questions asked so far.
    present: HashMap<(u32, u32), (usize, usize)>,
    spans: Vec<Span>,
    /// (time, vertex, amount)
    additions: Vec<(usize, usize, i64)>,
    /// The sum of the amounts' absolute values, which bounds every other sum.
    magnitude: i64,
    questions: Vec<Q>,
}

/// An edge that the questions `start..end` see.
#[derive(Clone, Copy, Debug)]
struct Span {
    edge: (u32, u32),
    start: usize,
    end: usize,
}

impl<Q> DynamicConnectivity<Q> {
    /// Starts with `n` vertices and no edges.
    pub fn new(n: usize) -> Self {
        UnionFind::check_len(n);
        Self {
            len: n,
            present: HashMap::default(),
            spans: Vec::new(),
            additions: Vec::new(),
            magnitude: 0,
            questions: Vec::new(),
        }
    }

    /// Adds a copy of the edge between `a` and `b`; true if it is the only one.
    pub fn insert(&mut self, a: usize, b: usize) -> bool {
        let (copies, _) = self.present.entry(self.edge(a, b)).or_insert((0, self.questions.len()));
        *copies += 1;
        *copies == 1
    }

    /// Removes a copy of the edge between `a` and `b`, in either order; false if there is none.
    pub fn remove(&mut self, a: usize, b: usize) -> bool {
        let edge = self.edge(a, b);
        let Entry::Occupied(mut entry) = self.present.entry(edge) else { return false };
        entry.get_mut().0 -= 1;
        if entry.get().0 == 0 {
            self.spans.push(Span { edge, start: entry.remove().1, end: self.questions.len() });
        }
        true
    }

    /// Whether there is an edge between `a` and `b` after the changes so far.
    pub fn contains(&self, a: usize, b: usize) -> bool {
        self.present.contains_key(&self.edge(a, b))
    }

    /// Adds `amount` to the number on the vertex `a`.
    pub fn add(&mut self, a: usize, amount: i64) {
        UnionFind::check_element(a, self.len);
        self.magnitude = (self.magnitude.checked_add_unsigned(amount.unsigned_abs()))
            .expect("the absolute values of the amounts must sum to at most i64::MAX");
        self.additions.push((self.questions.len(), a, amount));
    }

    /// Records a question about the graph as it is now, and returns its place among the answers.
    pub fn ask(&mut self, question: Q) -> usize {
        self.questions.push(question);
        self.questions.len() - 1
    }

    /// Calls `answer` on each question in order, with the components as they were when it was
    /// asked, and returns the results.
    pub fn solve<A>(self, mut answer: impl FnMut(Q, &Components) -> A) -> Vec<A> {
        let end = self.questions.len();
        let mut spans = self.spans;
        spans.extend(self.present.into_iter().map(|(edge, (_, start))| Span { edge, start, end }));
        spans.retain(|span| span.start < span.end);
        // The hash table's order must not decide which vertices lead.
        spans.sort_unstable_by_key(|span| (span.start, span.edge));

        let mut now = Components::new(self.len);
        let mut additions = self.additions.into_iter().peekable();
        // The parts still to visit, next on top: their questions' end, the number of spans that
        // they must look at, and the time of the union-find when they were split off.
        let mut parts = vec![(end, spans.len(), 0)];
        let mut answers = Vec::with_capacity(end);
        for (time, question) in self.questions.into_iter().enumerate() {
            let (mut end, mut open, merges) = parts.pop().expect("the parts cover the questions");
            now.rollback(merges);
            loop {
                open = now.settle(&mut spans[..open], time, end);
                if end == time + 1 {
                    break;
                }
                parts.push((end, open, now.sets.time()));
                end = time + (end - time) / 2;
            }
            while let Some((_, a, amount)) = additions.next_if(|addition| addition.0 == time) {
                now.add(a, amount);
            }
            answers.push(answer(question, &now));
        }
        answers
    }

    fn edge(&self, a: usize, b: usize) -> (u32, u32) {
        UnionFind::check_element(a.max(b), self.len);
        (a.min(b) as u32, a.max(b) as u32)
    }
}

/// The components at the time of a question to a [`DynamicConnectivity`].
///
/// # Panics
/// If a vertex is not below `n`.
#[derive(Clone, Debug)]
pub struct Components {
    sets: RollbackUnionFind,
    /// The sum over each vertex's subtree in `sets`.
    sums: Vec<i64>,
}

impl Components {
    /// Whether a path joins `a` and `b`, in O(log n).
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.sets.same(a, b)
    }

    /// The vertex that stands for `a`'s component during this question, in O(log n).
    pub fn leader(&self, a: usize) -> usize {
        self.sets.leader(a)
    }

    /// The number of vertices in `a`'s component, in O(log n).
    pub fn size(&self, a: usize) -> usize {
        self.sets.size(a)
    }

    /// The sum of the numbers in `a`'s component, in O(log n).
    pub fn sum(&self, a: usize) -> i64 {
        self.sums[self.leader(a)]
    }

    /// The number of components, in O(1).
    pub fn count(&self) -> usize {
        self.sets.count()
    }

    /// The components, in the order of [`UnionFind::groups`]. O(n log n).
    pub fn groups(&self) -> Vec<Vec<usize>> {
        self.sets.groups()
    }

    fn new(n: usize) -> Self {
        Self { sets: RollbackUnionFind::new(n), sums: vec![0; n] }
    }

    /// Merges the edges that all the questions `start..end` see, and moves those that only some
    /// see to the front. Returns the number of the latter.
    fn settle(&mut self, spans: &mut [Span], start: usize, end: usize) -> usize {
        let mut open = 0;
        for i in 0..spans.len() {
            let span = spans[i];
            if span.start <= start && end <= span.end {
                let (a, b) = span.edge;
                if let Some((kept, absorbed)) = self.sets.join(a as usize, b as usize) {
                    self.sums[kept] += self.sums[absorbed];
                }
            } else if span.start < end && start < span.end {
                spans.swap(open, i);
                open += 1;
            }
        }
        open
    }

    fn rollback(&mut self, time: usize) {
        for _ in time..self.sets.time() {
            if let Some((kept, absorbed)) = self.sets.split() {
                self.sums[kept] -= self.sums[absorbed];
            }
        }
    }

    /// Adds to every subtree that holds `a`, so that the amount outlives any rollback.
    fn add(&mut self, a: usize, amount: i64) {
        let forest = &self.sets.sets;
        for above in std::iter::successors(Some(a), |&a| forest.parent(a)) {
            self.sums[above] += amount;
        }
    }
}
