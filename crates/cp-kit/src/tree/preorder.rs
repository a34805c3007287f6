//! Subtrees as ranges.

use super::rooted::RootedTree;
use std::ops::Range;

/// The order in which a depth-first search enters the vertices, taking children in increasing
/// order. Each subtree is a range of it, so a Fenwick tree or a prefix hash can answer for
/// subtrees.
///
/// Building takes O(n), and every query O(1).
///
/// # Panics
/// If a vertex is not below n.
///
/// ```
/// use cp_kit::tree::{Preorder, RootedTree};
///
/// let preorder = Preorder::new(&RootedTree::from_parents(&[0, 0, 1]));
/// assert_eq!(preorder.order(), [0, 1, 3, 2]);
/// assert_eq!((preorder.position(2), preorder.subtree(1)), (3, 1..3));
/// assert!(preorder.is_ancestor(1, 3));
/// ```
#[derive(Clone, Debug)]
pub struct Preorder {
    order: Vec<usize>,
    subtrees: Vec<Range<u32>>,
}

impl Preorder {
    /// Numbers the vertices of `tree`.
    #[inline]
    pub fn new(tree: &RootedTree) -> Self {
        let (n, sizes) = (tree.len(), tree.subtree_sizes());
        // First count from the parent: a vertex comes after it and after the earlier children.
        let (mut positions, mut taken) = (vec![0; n], vec![1; n]);
        for v in 0..n {
            if let Some(parent) = tree.parent(v) {
                positions[v] = taken[parent];
                taken[parent] += sizes[v];
            }
        }
        let mut order = vec![tree.root(); n];
        for (v, parent) in tree.edges_up().rev() {
            positions[v] += positions[parent];
            order[positions[v]] = v;
        }
        let subtree = |v: usize| positions[v] as u32..(positions[v] + sizes[v]) as u32;
        Self { order, subtrees: (0..n).map(subtree).collect() }
    }

    /// The vertices, by position.
    #[inline]
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The place of `v` in [`order`](Self::order).
    #[inline]
    pub fn position(&self, v: usize) -> usize {
        self.subtree(v).start
    }

    /// The positions of `v` and of all vertices below it.
    #[inline]
    pub fn subtree(&self, v: usize) -> Range<usize> {
        assert!(v < self.order.len(), "vertex {v} is not below n = {}", self.order.len());
        self.subtrees[v].start as usize..self.subtrees[v].end as usize
    }

    /// Whether `v` is `ancestor` or lies below it.
    #[inline]
    pub fn is_ancestor(&self, ancestor: usize, v: usize) -> bool {
        self.subtree(ancestor).contains(&self.position(v))
    }
}
