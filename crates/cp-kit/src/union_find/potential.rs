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
    pub fn merge_with(
        &mut self,
        a: usize,
        b: usize,
        x: G::Value,
        on_join: impl FnOnce(usize, usize, &G::Value),
    ) -> Claim {
        let x = self.group.reduce(x);
        let ((leader_a, to_a), (leader_b, to_b)) = (self.locate(a), self.locate(b));
        let group = &self.group;
        if leader_a == leader_b {
            // Keeping `x` out of the arithmetic lets no false claim overflow it.
            let known = group.combine(&group.inverse(&to_b), &to_a);
            return if known == x { Claim::Implied } else { Claim::Contradictory };
        }
        // p[leader_a] = p[leader_b]·offset
        let offset = group.combine(&group.combine(&to_b, &x), &group.inverse(&to_a));
        let (kept, absorbed) = self.sets.link(leader_a, leader_b);
        self.offsets[absorbed] = if absorbed == leader_a { offset } else { group.inverse(&offset) };
        on_join(kept, absorbed, &self.offsets[absorbed]);
        Claim::Merged
    }

    /// The `x` with `p[a] = p[b]·x`, which for numbers is `p[a] - p[b]`, if the claims fix it.
    pub fn difference(&mut self, a: usize, b: usize) -> Option<G::Value> {
        let ((leader_a, to_a), (leader_b, to_b)) = (self.locate(a), self.locate(b));
        (leader_a == leader_b).then(|| self.group.combine(&self.group.inverse(&to_b), &to_a))
    }

    /// The difference of `a` from its leader. Taken as `p[a]` for every `a`, it satisfies all the
    /// claims that were kept.
    pub fn potential(&mut self, a: usize) -> G::Value {
        self.locate(a).1
    }

    /// Whether the claims relate `a` and `b`.
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The element that stands for `a`'s set until that set is next merged.
    pub fn leader(&mut self, a: usize) -> usize {
        self.locate(a).0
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

    /// The leader of `a` and the difference of `a` from it, halving the path on the way.
    fn locate(&mut self, mut a: usize) -> (usize, G::Value) {
        UnionFind::check_element(a, self.len());
        let mut below = self.group.identity();
        while let Some(mut parent) = self.sets.parent(a) {
            if let Some(grandparent) = self.sets.parent(parent) {
                self.offsets[a] = self.group.combine(&self.offsets[parent], &self.offsets[a]);
                self.sets.set_parent(a, grandparent);
                parent = grandparent;
            }
            below = self.group.combine(&self.offsets[a], &below);
            a = parent;
        }
        (a, below)
    }
}
