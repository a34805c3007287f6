//! Trees for generators.

use crate::Random;
use rand::Rng;
use rand::seq::SliceRandom;

/// A family of trees. Vertices are numbered from 0.
///
/// ```
/// use cp_jury::{Random, TreeShape};
///
/// let rng = &mut Random::new(0);
/// assert_eq!(TreeShape::Binary.parents(5, rng), [0, 0, 1, 1]);
/// assert_eq!(TreeShape::Path.edges(5, rng).len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeShape {
    /// Each vertex hangs from any earlier one: depth O(log n). Every tree can come out.
    Random,
    /// Each vertex hangs from one of the 8 before it: random, with depth Θ(n).
    Deep,
    /// One long line.
    Path,
    /// Every vertex hangs from the root.
    Star,
    /// A complete binary tree.
    Binary,
    /// A path of half the vertices, with a leaf on each.
    Caterpillar,
    /// A path of half the vertices, with all the others on its far end.
    Broom,
}

impl TreeShape {
    /// Every shape.
    pub const ALL: [Self; 7] = {
        use TreeShape::*;
        [Random, Deep, Path, Star, Binary, Caterpillar, Broom]
    };

    /// A shape for a small input: [`Self::Random`] about half the time, else any other.
    pub fn any(rng: &mut Random) -> Self {
        Self::ALL[rng.random_range(0..12usize).saturating_sub(5)]
    }

    /// The parents of the vertices `1..n`, each less than its child; the root is 0.
    pub fn parents(self, n: usize, rng: &mut Random) -> Vec<usize> {
        let parent = |v: usize| match self {
            Self::Random => rng.random_range(0..v),
            Self::Deep => rng.random_range(v.saturating_sub(8)..v),
            Self::Path => v - 1,
            Self::Star => 0,
            Self::Binary => (v - 1) / 2,
            Self::Caterpillar => (v - 1) / 2 * 2,
            Self::Broom => (v - 1).min(n / 2),
        };
        (1..n).map(parent).collect()
    }

    /// The n - 1 edges, with the vertices' numbers, the edges and their ends shuffled.
    pub fn edges(self, n: usize, rng: &mut Random) -> Vec<[usize; 2]> {
        let parents = self.parents(n, rng);
        let mut names: Vec<usize> = (0..n).collect();
        names.shuffle(rng);
        let mut edges: Vec<_> = (1..n).map(|v| [names[parents[v - 1]], names[v]]).collect();
        edges.shuffle(rng);
        edges.iter_mut().for_each(|ends| ends.shuffle(rng));
        edges
    }
}
