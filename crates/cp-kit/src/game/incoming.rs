//! A graph's edges, arranged for searching backwards.

/// The edges into each vertex, in one array.
pub(super) struct Incoming<W> {
    /// `edges[starts[v]..starts[v + 1]]` lead to `v`.
    starts: Vec<usize>,
    edges: Vec<(u32, W)>,
    /// By vertex: the number of edges out of it.
    pub(super) out_degrees: Vec<u32>,
}

impl<W: Copy + Default> Incoming<W> {
    /// From each edge's (source, target, weight).
    pub(super) fn new(n: usize, all: impl Iterator<Item = (usize, usize, W)> + Clone) -> Self {
        let count = all.clone().count();
        assert!(n.max(count) < 1 << 31, "a game has fewer than 2^31 positions and moves");
        let (mut starts, mut out_degrees) = (vec![0; n + 1], vec![0; n]);
        for (from, to, _) in all.clone() {
            assert!(from < n && to < n, "the move {from} -> {to} has an end not below n = {n}");
            out_degrees[from] += 1;
            starts[to] += 1;
        }
        for v in 0..n {
            starts[v + 1] += starts[v];
        }
        let mut edges = vec![(0, W::default()); count];
        for (from, to, weight) in all {
            starts[to] -= 1;
            edges[starts[to]] = (from as u32, weight);
        }
        Self { starts, edges, out_degrees }
    }

    /// The (source, weight) of each edge into `v`.
    pub(super) fn sources(&self, v: usize) -> impl Iterator<Item = (usize, W)> + '_ {
        let edges = &self.edges[self.starts[v]..self.starts[v + 1]];
        edges.iter().map(|&(from, weight)| (from as usize, weight))
    }
}
