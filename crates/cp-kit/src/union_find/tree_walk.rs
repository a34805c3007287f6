//! Walking a tree with a state that can be undone.

use super::undo::Rollback;
use crate::tree::preorder::Preorder;
use crate::tree::rooted::RootedTree;

/// Calls `visit(state, v)` for each vertex in [`Preorder`], and returns the results by vertex.
///
/// A call sees the changes that the calls for its ancestors made to `state`, and no others. It
/// takes O(n) besides the calls and the undoing.
///
/// ```
/// use cp_kit::{tree::RootedTree, union_find::{RollbackVec, walk_tree}};
///
/// // How many colours lie between the root and each vertex?
/// let (tree, colours) = (RootedTree::from_parents(&[0, 1, 0]), [0, 1, 0, 1]);
/// let counts = walk_tree(&tree, (RollbackVec::new([false; 2]), 0), |(seen, count), v| {
///     *count += usize::from(!seen[colours[v]]);
///     seen[colours[v]] = true;
///     *count
/// });
/// assert_eq!(counts, [1, 2, 2, 2]);
/// ```
pub fn walk_tree<S: Rollback, A>(
    tree: &RootedTree,
    mut state: S,
    mut visit: impl FnMut(&mut S, usize) -> A,
) -> Vec<A> {
    let mut results: Vec<Option<A>> = (0..tree.len()).map(|_| None).collect();
    // The vertices from the root down, each with the time before its visit.
    let mut path: Vec<(usize, S::Time)> = Vec::new();
    for &v in Preorder::new(tree).order() {
        while path.last().map(|&(open, _)| open) != tree.parent(v) {
            state.rollback(path.pop().expect("the parent is on the path").1);
        }
        path.push((v, state.time()));
        results[v] = Some(visit(&mut state, v));
    }
    results.into_iter().flatten().collect()
}
