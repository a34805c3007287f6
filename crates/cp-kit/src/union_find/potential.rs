//! Union-find that knows how the elements of a set differ.

use super::group::{Claim, Group};
use super::plain::UnionFind;

/// Claims about hidden values `p[0..n]` in a [`Group`], each relating two of them.
///
/// A claim or a question takes amortised O(α(n)) operations of the group.
///
/// # Panics
/// If an element is not below `n`, or `n` is above [`UnionFind::MAX_LEN`].
///
/// ```
/// use cp_kit::union_find::{Additive, Claim, PotentialUnionFind};
///
/// let mut p = PotentialUnionFind::new(4, Additive);
/// assert_eq!(p.merge(1, 0, 5), Claim::Merged); // p[1] - p[0] = 5
/// assert_eq!(p.merge(2, 1, -2), Claim::Merged);
/// assert_eq!(p.merge(2, 0, 3), Claim::Implied);
/// assert_eq!(p.merge(2, 0, 4), Claim::Contradictory);
/// assert_eq!((p.difference(0, 2), p.difference(0, 3)), (Some(-3), None));
/// ```
///
/// Used by `problems/lc-unionfind-with-potential` and
/// `problems/lc-unionfind-with-potential-non-commutative-group`.
#[derive(Clone, Debug)]
pub struct PotentialUnionFind<G: Group> {
    group: G,
    /// Its paths may be shortened only together with `offsets`.
    sets: UnionFind,
    /// `p[a] = p[parent]·offsets[a]`; the identity at a leader.
    offsets: Vec<G::Value>,
}

impl<G: Group> PotentialUnionFind<G> {
    /// Makes `n` unrelated elements, in O(n).
    pub fn new(n: usize, group: G) -> Self {
        Self { sets: UnionFind::new(n), offsets: vec![group.identity(); n], group }
    }

    /// Claims that `p[a] = p[b]·x`, which for numbers is `p[a] - p[b] = x`.
    pub fn merge(&mut self, a: usize, b: usize, x: G::Value) -> Claim {
        self.merge_with(a, b, x, |_, _, _| {})
    }

    /// [`merge`](Self::merge), calling `on_join(kept, absorbed, offset)` if two sets become one.
    /// These are their leaders, and `p[absorbed] = p[kept]·offset`. Use it to keep data by leader,
    /// such as the number of elements of each colour.
    #[inline]
    pub fn merge_with(
        &mut self,
        a: usize,
        b: usize,
        x: G::Value,
        on_join: impl FnOnce(usize, usize, &G::Value),
    ) -> Claim {
        let x = self.group.reduce(x);
        let (leader_a, leader_b) = (self.leader(a), self.leader(b));
        if leader_a == leader_b {
            // Keeping `x` out of the arithmetic lets no false claim overflow it.
            return if self.between(a, b) == x { Claim::Implied } else { Claim::Contradictory };
        }
        // p[leader_a] = p[leader_b]·offset. A leader's own offset is the identity, and is not read.
        let (group, mut offset) = (&self.group, x);
        if b != leader_b {
            offset = group.combine(&self.offsets[b], &offset);
        }
        if a != leader_a {
            offset = group.combine(&offset, &group.inverse(&self.offsets[a]));
        }
        let (kept, absorbed) = self.sets.link(leader_a, leader_b);
        self.offsets[absorbed] = if absorbed == leader_a { offset } else { group.inverse(&offset) };
        on_join(kept, absorbed, &self.offsets[absorbed]);
        Claim::Merged
    }

    /// The `x` with `p[a] = p[b]·x`, which for numbers is `p[a] - p[b]`, if the claims fix it.
    #[inline]
    pub fn difference(&mut self, a: usize, b: usize) -> Option<G::Value> {
        self.same(a, b).then(|| self.between(a, b))
    }

    /// The difference of `a` from its leader. Taken as `p[a]` for every `a`, it satisfies all the
    /// claims that were kept.
    pub fn potential(&mut self, a: usize) -> G::Value {
        self.leader(a);
        self.offsets[a].clone()
    }

    /// Whether the claims relate `a` and `b`.
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The element that stands for `a`'s set until that set is next merged.
    #[inline]
    pub fn leader(&mut self, a: usize) -> usize {
        UnionFind::check_element(a, self.len());
        // Most elements are a leader or next to one, and which of the two is unpredictable.
        let above = self.sets.parent(a).unwrap_or(a);
        if self.sets.parent(above).is_none() { above } else { self.lift(a, above) }
    }

    /// The number of elements in `a`'s set.
    pub fn size(&mut self, a: usize) -> usize {
        let leader = self.leader(a);
        self.sets.leader_size(leader)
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
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    /// The sets, in the order of [`UnionFind::groups`]. O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        UnionFind::group_by_leader(self.len(), |a| self.leader(a))
    }

    /// The difference of two elements of one set, after [`leader`](Self::leader) on each.
    #[inline]
    fn between(&self, a: usize, b: usize) -> G::Value {
        self.group.combine(&self.group.inverse(&self.offsets[b]), &self.offsets[a])
    }

    /// Makes the leader the parent of `a` and of its ancestors, and returns it. `parent` is not the
    /// leader. Union by size keeps the recursion less than 32 deep.
    fn lift(&mut self, a: usize, parent: usize) -> usize {
        let leader = self.leader(parent);
        self.offsets[a] = self.group.combine(&self.offsets[parent], &self.offsets[a]);
        self.sets.set_parent(a, leader);
        leader
    }
}
