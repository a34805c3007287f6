//! The small cuts of a graph, from random labels on its edges.

use super::keys::Keys;
use crate::sequence::Sequence;
use crate::tree::forest::{Branch, spanning_forest};
use crate::union_find::plain::UnionFind;
use crate::union_find::two_edge::TwoEdgeConnectivity;

/// A random label for each edge of an undirected graph, such that the labels of a cut XOR to 0.
///
/// A cut is the set of all edges between some vertices and the rest. The labels of any other set
/// of edges XOR to 0 with probability 2^-64. So a bridge has the label 0, and two other edges cut
/// a component exactly when their labels are equal. Removing any edges splits a component exactly
/// when their labels are linearly dependent, which [`XorBasis`](crate::xor::XorBasis) tells.
///
/// Loops, parallel edges and several components are allowed. O((n + m) α(n)).
///
/// # Panics
/// If a vertex is not below `n`.
///
/// ```
/// // A triangle with a tail.
/// let labels = cp_kit::zobrist::cut_labels(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
/// assert!(labels[0] != 0 && labels[0] == labels[1] && labels[3] == 0);
/// ```
pub fn cut_labels<M>(n: usize, edges: impl Sequence<(usize, usize), M>) -> Vec<u64> {
    let edges: Vec<_> = edges.into_values().collect();
    labels_along(n, &edges, &spanning_forest(n, &edges))
}

/// The classes of vertices that stay connected when any one edge is removed, in the order of
/// [`UnionFind::groups`]. It needs no labels, and has the cost and the limits of
/// [`TwoEdgeConnectivity`].
///
/// ```
/// let edges = [(0, 1), (1, 2), (2, 0), (2, 3)];
/// assert_eq!(cp_kit::zobrist::two_edge_connected_components(4, &edges), [vec![0, 1, 2], vec![3]]);
/// ```
pub fn two_edge_connected_components<M>(
    n: usize,
    edges: impl Sequence<(usize, usize), M>,
) -> Vec<Vec<usize>> {
    let mut graph = TwoEdgeConnectivity::new(n);
    edges.into_values().for_each(|(a, b)| _ = graph.insert(a, b));
    graph.groups()
}

/// The classes of vertices that stay connected when any two edges are removed, in the order of
/// [`UnionFind::groups`]. O((n + m) log(n + m)); it is wrong with probability about
/// (n² + m²) / 2^65.
///
/// # Panics
/// If a vertex is not below `n`.
///
/// ```
/// let edges = [(0, 1), (0, 1), (1, 2), (2, 0)];
/// assert_eq!(cp_kit::zobrist::three_edge_connected_components(3, &edges), [vec![0, 1], vec![2]]);
/// ```
///
/// Used by `problems/lc-three-edge-connected-components`.
pub fn three_edge_connected_components<M>(
    n: usize,
    edges: impl Sequence<(usize, usize), M>,
) -> Vec<Vec<usize>> {
    let edges: Vec<_> = edges.into_values().collect();
    let (keys, forest) = (Keys::new(), spanning_forest(n, &edges));
    // Each cut of one or two edges gets a key, and each edge the XOR of the keys of its cuts.
    // Of the edges with one label it is enough to pair neighbours: they XOR to the other pairs.
    let mut crossings = vec![0; edges.len()];
    let by_label = sorted_with_indices(labels_along(n, &edges, &forest));
    for (place, &(label, edge)) in by_label.iter().enumerate() {
        let key = random(keys, Purpose::Cut, edge);
        if label == 0 {
            crossings[edge] = key;
        } else if let Some(&(_, other)) = by_label.get(place + 1).filter(|next| next.0 == label) {
            crossings[edge] ^= key;
            crossings[other] ^= key;
        }
    }
    // A vertex's hash tells its component, and on which side of each of those cuts it lies.
    let mut sides: Vec<u64> = (0..n).map(|v| random(keys, Purpose::Component, v)).collect();
    for branch in forest.iter().rev() {
        sides[branch.child] = sides[branch.parent] ^ crossings[branch.edge];
    }
    let mut sets = UnionFind::new(n);
    for pair in sorted_with_indices(sides).windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        sets.merge(pair[0].1, pair[1].1);
    }
    sets.groups()
}

/// The [`cut_labels`], in O(n + m). The labels at every vertex XOR to 0, so the random ones of the
/// edges outside `forest` decide the others.
#[inline]
fn labels_along(n: usize, edges: &[(usize, usize)], forest: &[Branch]) -> Vec<u64> {
    let keys = Keys::new();
    let mut labels: Vec<u64> =
        (0..edges.len()).map(|edge| random(keys, Purpose::Label, edge)).collect();
    let mut at_vertex = vec![0; n];
    for (&(a, b), label) in edges.iter().zip(&labels) {
        at_vertex[a] ^= label;
        at_vertex[b] ^= label;
    }
    for branch in forest {
        labels[branch.edge] ^= at_vertex[branch.child];
        at_vertex[branch.parent] ^= at_vertex[branch.child];
    }
    labels
}

/// Keeps the random numbers for different jobs unrelated.
enum Purpose {
    Label = 1,
    Cut,
    Component,
}

#[inline]
fn random(keys: Keys, purpose: Purpose, index: usize) -> u64 {
    keys.piece(index, purpose as u8).0[0]
}

#[inline]
fn sorted_with_indices(values: Vec<u64>) -> Vec<(u64, usize)> {
    let mut pairs: Vec<_> = values.into_iter().zip(0..).collect();
    pairs.sort_unstable_by_key(|&(value, _)| value);
    pairs
}
