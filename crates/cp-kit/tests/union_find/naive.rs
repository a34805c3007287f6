//! The brute force, and what the tests share.

pub(crate) use crate::support::assert_panics;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

/// A partition as a label for each element: the leader that the documented rule picks.
#[derive(Clone)]
pub(crate) struct Labels(pub(crate) Vec<usize>);

impl Labels {
    pub(crate) fn new(n: usize) -> Self {
        Self((0..n).collect())
    }

    pub(crate) fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = if self.size(a) >= self.size(b) { (a, b) } else { (b, a) };
        let (kept, absorbed) = (self.0[a], self.0[b]);
        self.0.iter_mut().filter(|label| **label == absorbed).for_each(|label| *label = kept);
        kept != absorbed
    }

    pub(crate) fn same(&self, a: usize, b: usize) -> bool {
        self.0[a] == self.0[b]
    }

    pub(crate) fn members(&self, a: usize) -> Vec<usize> {
        (0..self.0.len()).filter(|&b| self.same(a, b)).collect()
    }

    pub(crate) fn size(&self, a: usize) -> usize {
        self.members(a).len()
    }

    pub(crate) fn groups(&self) -> Vec<Vec<usize>> {
        let is_first = |&a: &usize| !self.0[..a].contains(&self.0[a]);
        (0..self.0.len()).filter(is_first).map(|a| self.members(a)).collect()
    }
}

/// Asks `$sets` all the usual questions about `$a` and `$b`, at a time or version if given.
macro_rules! assert_agrees {
    ($sets:expr, $labels:expr, $a:expr, $b:expr $(, $when:expr)?) => {
        assert_eq!($sets.same($a, $b $(, $when)?), $labels.same($a, $b));
        assert_eq!($sets.size($a $(, $when)?), $labels.size($a));
        assert!($labels.same($sets.leader($a $(, $when)?), $a));
        let leaders = [$sets.leader($a $(, $when)?), $sets.leader($b $(, $when)?)];
        assert_eq!(leaders[0] == leaders[1], $labels.same($a, $b));
        let groups = $labels.groups();
        assert_eq!($sets.count($($when)?), groups.len());
        // On a copy, since it shortens every path.
        assert_eq!($sets.clone().groups($($when)?), groups);
    };
}
pub(crate) use assert_agrees;

/// Runs `round` for each n from 1 to `max_n`, with a generator seeded by n.
pub(crate) fn for_each_size(max_n: usize, mut round: impl FnMut(usize, &mut StdRng)) {
    for n in 1..=max_n {
        round(n, &mut StdRng::seed_from_u64(n as u64));
    }
}

pub(crate) fn pair(n: usize, rng: &mut StdRng) -> (usize, usize) {
    (rng.random_range(0..n), rng.random_range(0..n))
}

/// The merges that make the deepest tree that union by size allows: n - 1 lies log n below 0.
pub(crate) fn binomial(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n.ilog2()).flat_map(move |k| (0..n).step_by(2 << k).map(move |a| (a, a + (1 << k))))
}

/// What a union-find of three elements says of the element 3.
pub(crate) const OUTSIDE: &str = "element 3 is outside the union-find's 0..3";
pub(crate) const TOO_MANY: &str = "at most 2^31 - 1 elements";
