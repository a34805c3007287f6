//! The plain union-find.

/// Disjoint sets of the elements `0..n`, under merging.
///
/// Union by size and path splitting in one `i32` per element: `merge`, `same`, `leader` and `size`
/// take amortised O(α(n)), and never more than O(log n).
///
/// # Panics
/// If an element is not below `n`, or `n` is above [`MAX_LEN`](Self::MAX_LEN).
///
/// ```
/// let mut sets = cp_kit::union_find::UnionFind::new(4);
/// assert!(sets.merge(3, 1));
/// assert!(!sets.merge(1, 3)); // already one set
/// assert!(sets.same(1, 3));
/// assert_eq!((sets.size(1), sets.count()), (2, 3));
/// assert_eq!(sets.groups(), [vec![0], vec![1, 3], vec![2]]);
/// ```
///
/// Used by `problems/lc-unionfind` and `problems/arc056b-car-park`.
#[derive(Clone, Debug, Default)]
pub struct UnionFind {
    /// An element's parent; for a leader, minus the size of its set.
    links: Vec<i32>,
    count: usize,
}

impl UnionFind {
    /// The most elements there can be: 2^31 - 1.
    pub const MAX_LEN: usize = i32::MAX as usize;

    /// Makes `n` sets of one element each, in O(n).
    #[inline]
    #[track_caller]
    pub fn new(n: usize) -> Self {
        Self::check_len(n);
        Self { links: vec![-1; n], count: n }
    }

    /// Adds an element in a set of its own and returns it, in amortised O(1).
    #[inline]
    pub fn push(&mut self) -> usize {
        let a = self.len();
        Self::check_len(a + 1);
        self.links.push(-1);
        self.count += 1;
        a
    }

    /// Joins the sets of `a` and `b`. Returns false if they were one set already.
    ///
    /// The larger set keeps its leader, and `a`'s does on a tie.
    #[inline]
    #[track_caller]
    pub fn merge(&mut self, a: usize, b: usize) -> bool {
        self.join(a, b).is_some()
    }

    /// [`merge`](Self::merge), calling `on_join(kept, absorbed)` with the two leaders if two sets
    /// become one.
    #[track_caller]
    pub fn merge_with(&mut self, a: usize, b: usize, on_join: impl FnOnce(usize, usize)) -> bool {
        self.join(a, b).map(|(kept, absorbed)| on_join(kept, absorbed)).is_some()
    }

    /// Whether `a` and `b` are in one set.
    #[inline]
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The element that stands for `a`'s set until that set is next merged.
    #[inline]
    #[track_caller]
    pub fn leader(&mut self, mut a: usize) -> usize {
        Self::check_element(a, self.len());
        // Most elements are a leader or next to one, and which of the two is unpredictable.
        // Taking the first step without a branch leaves a loop that rarely runs.
        let mut above = self.parent(a).unwrap_or(a);
        while let Some(next) = self.parent(above) {
            self.set_parent(a, next);
            (a, above) = (above, next);
        }
        above
    }

    /// The number of elements in `a`'s set.
    #[inline]
    #[track_caller]
    pub fn size(&mut self, a: usize) -> usize {
        let leader = self.leader(a);
        self.leader_size(leader)
    }

    /// The number of sets, in O(1).
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// The sets, each ascending, in the order of their smallest elements. O(n).
    #[inline]
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        Self::group_by_leader(self.len(), |a| self.leader(a))
    }

    /// Merges, and returns the leader that was kept and the one that was absorbed.
    #[inline]
    #[track_caller]
    pub(super) fn join(&mut self, a: usize, b: usize) -> Option<(usize, usize)> {
        let (a, b) = (self.leader(a), self.leader(b));
        (a != b).then(|| self.link(a, b))
    }

    /// [`join`](Self::join) for two different leaders.
    #[inline]
    pub(super) fn link(&mut self, a: usize, b: usize) -> (usize, usize) {
        let (link_a, link_b) = (self.links[a], self.links[b]);
        let (kept, absorbed) = if link_a <= link_b { (a, b) } else { (b, a) };
        self.links[kept] = link_a + link_b;
        self.links[absorbed] = kept as i32;
        self.count -= 1;
        (kept, absorbed)
    }

    /// The link of the leader that `link(a, b)` will absorb, which `unlink` puts back.
    #[inline]
    pub(super) fn link_of_smaller(&self, a: usize, b: usize) -> i32 {
        self.links[a].max(self.links[b])
    }

    /// Undoes the latest [`link`](Self::link), and returns the leader that it kept. No path may
    /// have been shortened since then.
    #[inline]
    pub(super) fn unlink(&mut self, absorbed: usize, old_link: i32) -> usize {
        let kept = std::mem::replace(&mut self.links[absorbed], old_link) as usize;
        self.links[kept] -= old_link;
        self.count += 1;
        kept
    }

    /// Shortens a path: `ancestor` becomes the parent of `a`.
    #[inline]
    pub(super) fn set_parent(&mut self, a: usize, ancestor: usize) {
        self.links[a] = ancestor as i32;
    }

    /// The element above `a`; `None` for a leader.
    #[inline]
    pub(super) fn parent(&self, a: usize) -> Option<usize> {
        // A negative link becomes huge, so one comparison also saves the next bounds check.
        let parent = self.links[a] as usize;
        (parent < self.len()).then_some(parent)
    }

    /// [`parent`](Self::parent), for an element that is known not to be a leader.
    #[inline]
    pub(super) fn known_parent(&self, a: usize) -> usize {
        self.links[a] as usize
    }

    #[inline]
    pub(super) fn leader_size(&self, leader: usize) -> usize {
        -self.links[leader] as usize
    }

    pub(super) fn group_by_leader(
        n: usize,
        mut leader: impl FnMut(usize) -> usize,
    ) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut places = vec![u32::MAX; n];
        for a in 0..n {
            let place = &mut places[leader(a)];
            if *place == u32::MAX {
                *place = groups.len() as u32;
                groups.push(Vec::new());
            }
            groups[*place as usize].push(a);
        }
        groups
    }

    #[inline]
    #[track_caller]
    pub(super) fn check_len(n: usize) {
        assert!(n <= Self::MAX_LEN, "a union-find holds at most 2^31 - 1 elements, not {n}");
    }

    #[inline]
    #[track_caller]
    pub(super) fn check_element(a: usize, n: usize) {
        // Out of line, so that the callers need not keep `a` and `n` in memory for the message.
        #[cold]
        #[inline(never)]
        #[track_caller]
        fn outside(a: usize, n: usize) -> ! {
            panic!("element {a} is outside the union-find's 0..{n}")
        }
        if a >= n {
            outside(a, n);
        }
    }
}
