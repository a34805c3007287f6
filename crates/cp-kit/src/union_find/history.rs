//! Union-find that answers for any earlier time.

use super::plain::UnionFind;

/// A partially persistent union-find: merges go to the present, questions to any time.
///
/// Time `t` is the state after the first `t` calls of `merge`, whether or not they joined
/// anything. Each call takes O(log n), and memory is O(n) however many merges there are.
///
/// # Panics
/// If an element is not below `n`, `n` is above [`UnionFind::MAX_LEN`], or a time is later than
/// the present.
///
/// ```
/// let mut sets = cp_kit::union_find::HistoryUnionFind::new(4);
/// sets.merge(0, 1); // time 1
/// sets.merge(1, 2); // time 2
/// assert!(!sets.same(0, 2, 1) && sets.same(0, 2, 2));
/// assert_eq!((sets.size(0, 1), sets.size(0, 2)), (2, 3));
/// assert_eq!((sets.connected_at(0, 2), sets.connected_at(0, 3)), (Some(2), None));
/// ```
///
/// Used by `problems/abc040d-ageing-roads`.
#[derive(Clone, Debug)]
pub struct HistoryUnionFind {
    /// Its paths are never shortened, so `absorbed_at` grows along each.
    sets: UnionFind,
    /// When an element stopped being a leader; `usize::MAX` if it still is one.
    absorbed_at: Vec<usize>,
    /// For each element, the (time, new size) of the merges that it led.
    growth: Vec<Vec<(usize, usize)>>,
    /// The times of the merges that joined two sets.
    joins: Vec<usize>,
    now: usize,
}

impl HistoryUnionFind {
    /// Makes `n` sets of one element each at time 0, in O(n).
    #[inline]
    pub fn new(n: usize) -> Self {
        Self {
            sets: UnionFind::new(n),
            absorbed_at: vec![usize::MAX; n],
            growth: vec![Vec::new(); n],
            joins: Vec::new(),
            now: 0,
        }
    }

    /// Joins the sets of `a` and `b` as the next time step. Returns false if they were one already.
    #[inline]
    pub fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader(a, self.now), self.leader(b, self.now));
        self.now += 1;
        if a != b {
            let (kept, absorbed) = self.sets.link(a, b);
            self.absorbed_at[absorbed] = self.now;
            self.growth[kept].push((self.now, self.sets.leader_size(kept)));
            self.joins.push(self.now);
        }
        a != b
    }

    /// The present: the number of calls of `merge`.
    #[inline]
    pub fn time(&self) -> usize {
        self.now
    }

    /// The first time at which `a` and `b` were in one set: 0 if they are equal, `None` if they
    /// are still apart.
    #[inline]
    pub fn connected_at(&self, mut a: usize, mut b: usize) -> Option<usize> {
        UnionFind::check_element(a.max(b), self.len());
        let mut time = 0;
        while a != b {
            let earlier = if self.absorbed_at[a] < self.absorbed_at[b] { &mut a } else { &mut b };
            time = self.absorbed_at[*earlier];
            *earlier = self.sets.parent(*earlier)?;
        }
        Some(time)
    }

    /// Whether `a` and `b` were in one set at `time`.
    #[inline]
    pub fn same(&self, a: usize, b: usize, time: usize) -> bool {
        self.leader(a, time) == self.leader(b, time)
    }

    /// The element that stood for `a`'s set at `time`.
    #[inline]
    pub fn leader(&self, mut a: usize, time: usize) -> usize {
        self.check_time(time);
        UnionFind::check_element(a, self.len());
        while self.absorbed_at[a] <= time {
            a = self.sets.known_parent(a);
        }
        a
    }

    /// The number of elements in `a`'s set at `time`.
    #[inline]
    pub fn size(&self, a: usize, time: usize) -> usize {
        let growth = &self.growth[self.leader(a, time)];
        let so_far = &growth[..growth.partition_point(|&(at, _)| at <= time)];
        so_far.last().map_or(1, |&(_, size)| size)
    }

    /// The number of sets at `time`.
    #[inline]
    pub fn count(&self, time: usize) -> usize {
        self.check_time(time);
        self.len() - self.joins.partition_point(|&at| at <= time)
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.sets.len()
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    /// The sets at `time`, in the order of [`UnionFind::groups`]. O(n log n).
    #[inline]
    pub fn groups(&self, time: usize) -> Vec<Vec<usize>> {
        self.check_time(time);
        UnionFind::group_by_leader(self.len(), |a| self.leader(a, time))
    }

    #[inline]
    fn check_time(&self, time: usize) {
        assert!(time <= self.now, "time {time} is later than the present, {}", self.now);
    }
}
