//! Hackenbush on a tree.

use crate::tree::rooted::RootedTree;

/// The Grundy value of each vertex's subtree, when a move cuts an edge and discards all below it.
/// The root's entry is the value of the game. O(n).
///
/// ```
/// use cp_kit::{grundy::hackenbush_values, tree::RootedTree};
///
/// let tree = RootedTree::from_edges(&[(0, 1), (1, 2), (0, 3)], 0);
/// assert_eq!(hackenbush_values(&tree), [2 ^ 1, 1, 0, 0]);
/// ```
///
/// Used by `problems/agc017d-game-on-tree`.
#[inline]
pub fn hackenbush_values(tree: &RootedTree) -> Vec<usize> {
    let mut values = vec![0; tree.len()];
    for (child, parent) in tree.edges_up() {
        values[parent] ^= values[child] + 1;
    }
    values
}

/// A vertex such that cutting the edge to its parent leaves a game of the Grundy value `target`.
/// With `target` 0 that is a winning move; in a forest, [`nim_leave`](super::nim_leave) gives the
/// tree and the target. `None` if there is no such cut. O(n).
///
/// ```
/// use cp_kit::{grundy::hackenbush_move, tree::RootedTree};
///
/// let tree = RootedTree::from_edges(&[(0, 1), (1, 2), (0, 3)], 0);
/// assert_eq!(hackenbush_move(&tree, 0), Some(2));
/// ```
#[inline]
pub fn hackenbush_move(tree: &RootedTree, target: usize) -> Option<usize> {
    let values = hackenbush_values(tree);
    // What each subtree's value must become, if the cut is to be inside it.
    let mut wanted = vec![target; tree.len()];
    for (child, parent) in tree.edges_up().rev() {
        let other_branches = values[parent] ^ (values[child] + 1);
        match wanted[parent] ^ other_branches {
            0 => return Some(child),
            branch => wanted[child] = branch - 1,
        }
    }
    None
}
