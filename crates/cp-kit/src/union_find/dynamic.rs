//! Offline dynamic connectivity.

use super::plain::UnionFind;
use super::rollback::RollbackUnionFind;
use super::timeline::Timeline;
use super::undo::Rollback;

/// Connectivity in a graph whose edges come and go, with all questions known in advance.
///
/// Record the changes and the questions in their order, each in expected O(1), then call
/// [`solve`](Self::solve). A question is any value `Q`. Each vertex has a number, at first 0, for
/// sums over components. Loops and parallel edges are allowed.
///
/// With m changes and q questions, `solve` takes O((m log q + q) log n) time and O(n + m + q)
/// memory. For anything other than sizes and sums, use a [`Timeline`] with a state of your own.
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
    /// An edge is its own key. A time is the number of questions asked so far.
    timeline: Timeline<Edge, Edge, (usize, Q)>,
    time: usize,
    additions: Vec<Addition>,
    /// The sum of the amounts' absolute values, which bounds every other sum.
    magnitude: i64,
}

/// A call of [`DynamicConnectivity::add`].
#[derive(Clone, Copy, Debug)]
struct Addition {
    time: usize,
    vertex: usize,
    amount: i64,
}

/// The smaller end first.
type Edge = (u32, u32);

impl<Q> DynamicConnectivity<Q> {
    /// Starts with `n` vertices and no edges.
    pub fn new(n: usize) -> Self {
        UnionFind::check_len(n);
        Self { len: n, timeline: Timeline::new(), time: 0, additions: Vec::new(), magnitude: 0 }
    }

    /// Adds a copy of the edge between `a` and `b`. Returns true if it is the only one.
    pub fn insert(&mut self, a: usize, b: usize) -> bool {
        let edge = self.edge(a, b);
        self.timeline.insert(edge, edge)
    }

    /// Removes a copy of the undirected edge between `a` and `b`. Returns false if there is none.
    pub fn remove(&mut self, a: usize, b: usize) -> bool {
        self.timeline.remove(&self.edge(a, b))
    }

    /// Whether there is an edge between `a` and `b` after the changes so far.
    pub fn contains(&self, a: usize, b: usize) -> bool {
        self.timeline.contains(&self.edge(a, b))
    }

    /// Adds `amount` to the number on the vertex `a`.
    pub fn add(&mut self, a: usize, amount: i64) {
        UnionFind::check_element(a, self.len);
        self.magnitude = (self.magnitude.checked_add_unsigned(amount.unsigned_abs()))
            .expect("the absolute values of the amounts must sum to at most i64::MAX");
        self.additions.push(Addition { time: self.time, vertex: a, amount });
    }

    /// Records a question about the graph as it is now, and returns its place among the answers.
    pub fn ask(&mut self, question: Q) -> usize {
        self.time += 1;
        self.timeline.ask((self.time - 1, question))
    }

    /// Calls `answer` on each question in order, with the components as they were when it was
    /// asked, and returns the results.
    pub fn solve<A>(self, mut answer: impl FnMut(Q, &Components) -> A) -> Vec<A> {
        let mut additions = self.additions.into_iter().peekable();
        let sets = RollbackUnionFind::new(self.len);
        let start = Changing(Components { sets, sums: vec![0; self.len] });
        self.timeline.solve(start, Changing::merge, |now, (time, question)| {
            while let Some(addition) = additions.next_if(|addition| addition.time == time) {
                now.add(addition.vertex, addition.amount);
            }
            answer(question, &now.0)
        })
    }

    fn edge(&self, a: usize, b: usize) -> Edge {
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
    #[inline]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.sets.same(a, b)
    }

    /// The vertex that stands for `a`'s component during this question, in O(log n).
    #[inline]
    pub fn leader(&self, a: usize) -> usize {
        self.sets.leader(a)
    }

    /// The number of vertices in `a`'s component, in O(log n).
    #[inline]
    pub fn size(&self, a: usize) -> usize {
        self.sets.size(a)
    }

    /// The sum of the numbers in `a`'s component, in O(log n).
    #[inline]
    pub fn sum(&self, a: usize) -> i64 {
        self.sums[self.leader(a)]
    }

    /// The number of components, in O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.sets.count()
    }

    /// The components, in the order of [`UnionFind::groups`]. O(n log n).
    #[inline]
    pub fn groups(&self) -> Vec<Vec<usize>> {
        self.sets.groups()
    }
}

/// The components, with the changes that a question cannot make.
struct Changing(Components);

impl Changing {
    #[inline]
    fn merge(&mut self, &(a, b): &Edge) {
        let Components { sets, sums } = &mut self.0;
        sets.merge_with(a as usize, b as usize, |kept, absorbed| sums[kept] += sums[absorbed]);
    }

    /// Adds to every subtree that holds `a`, so that the amount survives any rollback.
    #[inline]
    fn add(&mut self, a: usize, amount: i64) {
        let Components { sets, sums } = &mut self.0;
        for above in std::iter::successors(Some(a), |&a| sets.parent(a)) {
            sums[above] += amount;
        }
    }
}

impl Rollback for Changing {
    type Time = usize;

    #[inline]
    fn time(&self) -> usize {
        self.0.sets.time()
    }

    #[inline]
    fn rollback(&mut self, time: usize) {
        let Components { sets, sums } = &mut self.0;
        for _ in time..sets.time() {
            if let Some((kept, absorbed)) = sets.split() {
                sums[kept] -= sums[absorbed];
            }
        }
    }
}
