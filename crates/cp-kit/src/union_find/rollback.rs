//! Union-find whose latest merges can be taken back.

use super::plain::UnionFind;
use super::undo::{Rollback, check_time};

/// A union-find that undoes merges, the latest first.
///
/// `merge`, `same`, `leader` and `size` take O(log n), and `undo` O(1). Every call of `merge`
/// counts as a step, even one that joins nothing, so a search can pair it with one `undo`.
///
/// # Panics
/// If an element is not below `n`, or `n` is above [`UnionFind::MAX_LEN`].
///
/// ```
/// let mut sets = cp_kit::union_find::RollbackUnionFind::new(4);
/// sets.merge(0, 1);
/// let before = sets.time();
/// sets.merge(1, 2);
/// sets.merge(2, 3);
/// sets.undo();
/// assert_eq!(sets.size(0), 3);
/// sets.rollback(before);
/// assert_eq!(sets.size(0), 2);
/// ```
#[derive(Clone, Debug)]
pub struct RollbackUnionFind {
    /// Its paths are never shortened.
    sets: UnionFind,
    /// For each step, the set that it absorbed, if any.
    steps: Vec<Option<Absorbed>>,
}

#[derive(Clone, Copy, Debug)]
struct Absorbed {
    leader: u32,
    old_link: i32,
}

impl RollbackUnionFind {
    /// Makes `n` sets of one element each, in O(n).
    #[inline]
    pub fn new(n: usize) -> Self {
        Self { sets: UnionFind::new(n), steps: Vec::new() }
    }

    /// Joins the sets of `a` and `b`. Returns false if they were one set already.
    #[inline]
    pub fn merge(&mut self, a: usize, b: usize) -> bool {
        self.join(a, b).is_some()
    }

    /// [`merge`](Self::merge), calling `on_join(kept, absorbed)` with the two leaders if two sets
    /// become one.
    pub fn merge_with(&mut self, a: usize, b: usize, on_join: impl FnOnce(usize, usize)) -> bool {
        self.join(a, b).map(|(kept, absorbed)| on_join(kept, absorbed)).is_some()
    }

    /// Takes back the latest call of `merge`. Returns false if none is left.
    #[inline]
    pub fn undo(&mut self) -> bool {
        let possible = !self.steps.is_empty();
        self.split();
        possible
    }

    /// The number of calls of `merge` that have not been undone.
    #[inline]
    pub fn time(&self) -> usize {
        self.steps.len()
    }

    /// Undoes merges until [`time`](Self::time) is `time`, in O(1) each.
    ///
    /// # Panics
    /// If `time` is later than the present.
    #[inline]
    pub fn rollback(&mut self, time: usize) {
        check_time(time, self.time());
        for _ in time..self.time() {
            self.split();
        }
    }

    /// Whether `a` and `b` are in one set.
    #[inline]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The element that stands for `a`'s set. An `undo` brings back the earlier leaders.
    #[inline]
    pub fn leader(&self, a: usize) -> usize {
        UnionFind::check_element(a, self.len());
        // As in `UnionFind::leader`, the first step has no branch.
        let mut a = self.sets.parent(a).unwrap_or(a);
        while let Some(parent) = self.sets.parent(a) {
            a = parent;
        }
        a
    }

    /// The number of elements in `a`'s set.
    #[inline]
    pub fn size(&self, a: usize) -> usize {
        self.sets.leader_size(self.leader(a))
    }

    /// The number of sets, in O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.sets.count()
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

    /// The sets, in the order of [`UnionFind::groups`]. O(n log n).
    #[inline]
    pub fn groups(&self) -> Vec<Vec<usize>> {
        UnionFind::group_by_leader(self.len(), |a| self.leader(a))
    }

    /// Merges, and returns the leader that was kept and the one that was absorbed.
    #[inline]
    pub(super) fn join(&mut self, a: usize, b: usize) -> Option<(usize, usize)> {
        let (a, b) = (self.leader(a), self.leader(b));
        let old_link = self.sets.link_of_smaller(a, b);
        let joined = (a != b).then(|| self.sets.link(a, b));
        self.steps.push(joined.map(|(_, absorbed)| Absorbed { leader: absorbed as u32, old_link }));
        joined
    }

    /// Undoes the latest [`join`](Self::join), and returns what that returned.
    #[inline]
    pub(super) fn split(&mut self) -> Option<(usize, usize)> {
        let Absorbed { leader, old_link } = self.steps.pop()??;
        Some((self.sets.unlink(leader as usize, old_link), leader as usize))
    }

    /// The leader that absorbed `a`; `None` if `a` is still a leader.
    #[inline]
    pub(super) fn parent(&self, a: usize) -> Option<usize> {
        self.sets.parent(a)
    }
}

impl Rollback for RollbackUnionFind {
    type Time = usize;

    #[inline]
    fn time(&self) -> usize {
        self.time()
    }

    #[inline]
    fn rollback(&mut self, time: usize) {
        self.rollback(time);
    }
}
