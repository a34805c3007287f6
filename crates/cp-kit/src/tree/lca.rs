//! Lowest common ancestors.

use super::rooted::RootedTree;

/// Lowest common ancestors in O(1), after O(n) time and 20 bytes per vertex.
///
/// This is Schieber and Vishkin's method. Number the vertices in preorder from 1, and label each
/// with the number in its subtree that has the most trailing zeros. Equal labels form downward
/// chains, and the chains lie like nodes of a complete binary tree, where ancestors are found by
/// bit operations. A query reads at most four table entries, whatever the tree's shape.
///
/// # Panics
/// If a vertex is not below n.
///
/// ```
/// use cp_kit::tree::{Lca, RootedTree};
///
/// let ancestors = Lca::new(&RootedTree::from_parents(&[0, 0, 2, 2]));
/// assert_eq!(ancestors.lca(3, 4), 2);
/// assert_eq!(ancestors.distance(1, 4), 3);
/// ```
///
/// Used by `problems/lc-lca`.
#[derive(Clone, Debug)]
pub struct Lca {
    vertices: Vec<Vertex>,
    /// By label, the vertex that the chain hangs from.
    above_chain: Vec<Ancestor>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ancestor {
    depth: u32,
    vertex: u32,
}

/// The numbers of a subtree in preorder: `first..first + size`.
#[derive(Clone, Copy)]
struct Span {
    size: u32,
    first: u32,
}

#[derive(Clone, Copy, Debug)]
struct Vertex {
    label: u32,
    /// The lowest set bit of every label on the way to the root.
    chains: u32,
    depth: u32,
}

impl Lca {
    /// Prepares for queries on `tree`. O(n).
    #[inline]
    pub fn new(tree: &RootedTree) -> Self {
        let n = tree.len();
        // The first loop counts `first` from the parent's number, and the second adds that number.
        let mut spans = vec![Span { size: 1, first: 1 }; n];
        for (v, parent) in tree.edges_up() {
            spans[v].first = spans[parent].size;
            spans[parent].size += spans[v].size;
        }
        let top = highest_bit(n as u32);
        let mut vertices = vec![Vertex { label: top, chains: top, depth: 0 }; n];
        let mut above_chain = vec![Ancestor::default(); n + 1];
        for (v, parent) in tree.edges_up().rev() {
            spans[v].first += spans[parent].first;
            let Span { size, first } = spans[v];
            let last = first + size - 1;
            let bit = highest_bit((first - 1) ^ last);
            let (label, above) = (last & bit.wrapping_neg(), vertices[parent]);
            vertices[v] = Vertex { label, chains: above.chains | bit, depth: above.depth + 1 };
            // Label 0 is unused: writing there saves a branch that cannot be predicted.
            let slot = if label == above.label { 0 } else { label };
            above_chain[slot as usize] = Ancestor { depth: above.depth, vertex: parent as u32 };
        }
        Self { vertices, above_chain }
    }

    /// The deepest vertex whose subtree holds both `u` and `v`. O(1).
    #[inline]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        self.meeting(u, v).vertex as usize
    }

    /// The number of edges between `u` and `v`. O(1).
    #[inline]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.meeting(u, v).depth as usize
    }

    /// The number of edges between `v` and the root. O(1).
    #[inline]
    pub fn depth(&self, v: usize) -> usize {
        self.vertex(v).depth as usize
    }

    /// The lowest common ancestor.
    #[inline]
    fn meeting(&self, u: usize, v: usize) -> Ancestor {
        let (a, b) = (self.vertex(u), self.vertex(v));
        let shared = a.chains & b.chains & highest_bit(a.label ^ b.label).wrapping_neg();
        // Where the way up from a vertex enters the lowest shared chain.
        let entry = |v: usize, vertex: Vertex| {
            let below = vertex.chains ^ shared;
            if below == 0 {
                return Ancestor { depth: vertex.depth, vertex: v as u32 };
            }
            let bit = highest_bit(below);
            self.above_chain[((vertex.label & bit.wrapping_neg()) | bit) as usize]
        };
        std::cmp::min_by_key(entry(u, a), entry(v, b), |ancestor| ancestor.depth)
    }

    #[inline]
    fn vertex(&self, v: usize) -> Vertex {
        assert!(v < self.vertices.len(), "vertex {v} is not below n = {}", self.vertices.len());
        self.vertices[v]
    }
}

/// The highest set bit of `x`; 1 for 0.
#[inline]
fn highest_bit(x: u32) -> u32 {
    1 << (x | 1).ilog2()
}
