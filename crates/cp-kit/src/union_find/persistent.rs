//! Union-find with a tree of versions.

use super::plain::UnionFind;
use std::convert::TryFrom;

/// The bits of an element that pick a child in the trie of links.
const BITS: u32 = 3;
const WIDTH: usize = 1 << BITS;

/// A fully persistent union-find: a merge into any version makes a new one, and all stay usable.
///
/// Version 0 has `n` sets of one element, and the i-th call of `merge` makes version i. Each
/// call takes O(log² n), and a merge that joins two sets adds O(log n) memory: at most 352 bytes
/// for n up to 2^18.
///
/// # Panics
/// If an element is not below `n`, `n` is above [`UnionFind::MAX_LEN`], a version does not exist,
/// or the versions outgrow 64 GiB.
///
/// ```
/// let mut sets = cp_kit::union_find::PersistentUnionFind::new(3);
/// let base = sets.merge(0, 1, 0); // version 0 with 0 and 1 joined
/// let all = sets.merge(1, 2, base);
/// let other = sets.merge(1, 2, 0);
/// assert!(sets.same(0, 2, all) && !sets.same(0, 2, other));
/// assert_eq!((sets.size(1, base), sets.count(all)), (2, 1));
/// ```
///
/// Used by `problems/lc-persistent-unionfind`.
#[derive(Clone, Debug)]
pub struct PersistentUnionFind {
    len: usize,
    /// The levels of the trie above its leaves.
    height: u32,
    /// Tries that share nodes. A leaf holds links as in [`UnionFind`], any other node children.
    nodes: Vec<[i32; WIDTH]>,
    versions: Vec<Version>,
}

#[derive(Clone, Copy, Debug)]
struct Version {
    /// The root of its trie.
    root: u32,
    /// Its number of sets.
    count: u32,
}

/// A set, as the trie stores it.
struct Set {
    leader: usize,
    /// Minus the size of the set.
    link: i32,
}

impl PersistentUnionFind {
    /// Makes version 0, in O(log n).
    #[inline]
    pub fn new(n: usize) -> Self {
        UnionFind::check_len(n);
        let height = n.saturating_sub(1).checked_ilog2().unwrap_or(0) / BITS;
        // One node per level is enough: a leaf of -1s, then nodes that point at the one before.
        let nodes = (-1..height as i32).map(|below| [below; WIDTH]).collect();
        Self { len: n, height, nodes, versions: vec![Version { root: height, count: n as u32 }] }
    }

    /// Makes and returns a new version: `version` with the sets of `a` and `b` joined.
    ///
    /// Two sets were joined if its [`count`](Self::count) is lower.
    #[inline]
    pub fn merge(&mut self, a: usize, b: usize, version: usize) -> usize {
        let Version { mut root, mut count } = self.version(version);
        let (a, b) = (self.locate(a, root), self.locate(b, root));
        if a.leader != b.leader {
            let (kept, absorbed) =
                if a.link <= b.link { (a.leader, b.leader) } else { (b.leader, a.leader) };
            let first_own = self.nodes.len();
            root = self.copy(root as usize) as u32;
            self.set_link(root, kept, a.link + b.link, first_own);
            self.set_link(root, absorbed, kept as i32, first_own);
            count -= 1;
        }
        self.versions.push(Version { root, count });
        self.latest()
    }

    /// The version made last: the number of calls of `merge`.
    #[inline]
    pub fn latest(&self) -> usize {
        self.versions.len() - 1
    }

    /// Whether `a` and `b` are in one set in `version`.
    #[inline]
    pub fn same(&self, a: usize, b: usize, version: usize) -> bool {
        self.leader(a, version) == self.leader(b, version)
    }

    /// The element that stands for `a`'s set in `version`.
    #[inline]
    pub fn leader(&self, a: usize, version: usize) -> usize {
        self.locate(a, self.version(version).root).leader
    }

    /// The number of elements in `a`'s set in `version`.
    #[inline]
    pub fn size(&self, a: usize, version: usize) -> usize {
        -self.locate(a, self.version(version).root).link as usize
    }

    /// The number of sets in `version`, in O(1).
    #[inline]
    pub fn count(&self, version: usize) -> usize {
        self.version(version).count as usize
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The sets of `version`, in the order of [`UnionFind::groups`]. O(n log² n).
    #[inline]
    pub fn groups(&self, version: usize) -> Vec<Vec<usize>> {
        let root = self.version(version).root;
        UnionFind::group_by_leader(self.len, |a| self.locate(a, root).leader)
    }

    #[inline]
    fn version(&self, version: usize) -> Version {
        let latest = self.latest();
        assert!(version <= latest, "version {version} is later than the latest, {latest}");
        self.versions[version]
    }

    /// The set of `a` in the trie at `root`.
    #[inline]
    fn locate(&self, mut a: usize, root: u32) -> Set {
        UnionFind::check_element(a, self.len);
        loop {
            let descend = |node: i32, level| self.nodes[node as usize][digit(a, level)];
            let link = (0..self.height + 1).rev().fold(root as i32, descend);
            if link < 0 {
                return Set { leader: a, link };
            }
            a = link as usize;
        }
    }

    /// Writes below `root`, copying the nodes before `first_own`, which other versions share.
    #[inline]
    fn set_link(&mut self, root: u32, a: usize, link: i32, first_own: usize) {
        let mut node = root as usize;
        for level in (1..=self.height).rev() {
            let mut child = self.nodes[node][digit(a, level)] as usize;
            if child < first_own {
                child = self.copy(child);
                self.nodes[node][digit(a, level)] = child as i32;
            }
            node = child;
        }
        self.nodes[node][digit(a, 0)] = link;
    }

    #[inline]
    fn copy(&mut self, node: usize) -> usize {
        let copy = self.nodes.len();
        assert!(i32::try_from(copy).is_ok(), "the versions of a union-find must fit 64 GiB");
        self.nodes.push(self.nodes[node]);
        copy
    }
}

/// The child that leads to the element `a`, in a node `level` levels above the leaves.
#[inline]
fn digit(a: usize, level: u32) -> usize {
    (a >> (BITS * level)) % WIDTH
}
