//! Breadth-first search from both ends.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;

/// A shortest path from `start` to `goal`, both included, if one has at most `max_moves` moves.
///
/// Every move must be reversible: if `moves(a)` gives b, `moves(b)` gives a. Otherwise use
/// [`bidirectional_bfs_directed`]. With b moves per state and a path of d moves (or `max_moves`, if
/// there is none), it takes O(b^⌈d/2⌉) expected time and memory. Pass `usize::MAX` for no limit;
/// the search then ends when either side runs out of states.
///
/// ```
/// use cp_kit::mitm::bidirectional_bfs;
///
/// let moves = |&x: &i32| [x - 1, x + 1, x - 10, x + 10];
/// assert_eq!(bidirectional_bfs(0, 20, 5, moves), Some(vec![0, 10, 20]));
/// assert_eq!(bidirectional_bfs(0, 55, 5, moves), None);
/// ```
///
/// Used by `problems/abc336f-rotation-puzzle`.
pub fn bidirectional_bfs<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    goal: S,
    max_moves: usize,
    mut moves: impl FnMut(&S) -> I,
) -> Option<Vec<S>> {
    search(start, goal, max_moves, |state, _, next| next.extend(moves(state)))
}

/// [`bidirectional_bfs`] for one-way moves: `forward(s)` gives the states that s moves to, and
/// `backward(s)` those that move to s.
///
/// ```
/// // Add one or double.
/// let forward = |&x: &u32| [x + 1, 2 * x];
/// let backward = |&x: &u32| x.checked_sub(1).into_iter().chain((x % 2 == 0).then_some(x / 2));
/// let path = cp_kit::mitm::bidirectional_bfs_directed(3, 14, usize::MAX, forward, backward);
/// assert_eq!(path, Some(vec![3, 6, 7, 14]));
/// ```
pub fn bidirectional_bfs_directed<S, I, J>(
    start: S,
    goal: S,
    max_moves: usize,
    mut forward: impl FnMut(&S) -> I,
    mut backward: impl FnMut(&S) -> J,
) -> Option<Vec<S>>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
    J: IntoIterator<Item = S>,
{
    search(start, goal, max_moves, |state, side, next| match side {
        FROM_START => next.extend(forward(state)),
        _ => next.extend(backward(state)),
    })
}

/// The two sides of the search.
const FROM_START: usize = 0;
const FROM_GOAL: usize = 1;

/// A state in one side's tree, with the index of its parent. The root has the index 0.
struct Node<S> {
    state: S,
    parent: usize,
}

/// `expand(state, side, next)` appends the neighbours of `state`, as that side sees them.
fn search<S: Clone + Eq + Hash>(
    start: S,
    goal: S,
    max_moves: usize,
    mut expand: impl FnMut(&S, usize, &mut Vec<S>),
) -> Option<Vec<S>> {
    if start == goal {
        return Some(vec![start]);
    }
    // For each state, its side and its index in that side's tree.
    let mut seen =
        HashMap::from([(start.clone(), (FROM_START, 0)), (goal.clone(), (FROM_GOAL, 0))]);
    let mut trees = [start, goal].map(|state| vec![Node { state, parent: 0 }]);
    let mut frontiers = [0..1, 0..1];
    let mut next = Vec::new();
    // Each round deepens one side by a whole level, so the first meeting is a shortest path.
    for _ in 0..max_moves {
        let side = usize::from(frontiers[FROM_GOAL].len() < frontiers[FROM_START].len());
        if frontiers[side].is_empty() {
            break;
        }
        for parent in frontiers[side].clone() {
            expand(&trees[side][parent].state, side, &mut next);
            for state in next.drain(..) {
                match seen.entry(state) {
                    Entry::Vacant(entry) => {
                        trees[side].push(Node { state: entry.key().clone(), parent });
                        entry.insert((side, trees[side].len() - 1));
                    }
                    Entry::Occupied(entry) if entry.get().0 != side => {
                        let mut ends = [entry.get().1; 2];
                        ends[side] = parent;
                        let mut path = path_to_root(&trees[FROM_START], ends[FROM_START]);
                        path.reverse();
                        path.extend(path_to_root(&trees[FROM_GOAL], ends[FROM_GOAL]));
                        return Some(path);
                    }
                    Entry::Occupied(_) => {}
                }
            }
        }
        frontiers[side] = frontiers[side].end..trees[side].len();
    }
    None
}

fn path_to_root<S: Clone>(tree: &[Node<S>], from: usize) -> Vec<S> {
    let indices = std::iter::successors(Some(from), |&at| (at > 0).then_some(tree[at].parent));
    indices.map(|at| tree[at].state.clone()).collect()
}
