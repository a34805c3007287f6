use crate::{DEEP, deep_path, samples};
use cp_kit::tree::{Lca, RootedTree};

#[test]
fn agrees_with_the_distances() {
    for sample in samples() {
        let (ancestors, d) = (Lca::new(&sample.tree), sample.distances(|_| 1));
        let n = d.len();
        for (u, v) in itertools::iproduct!(0..n, 0..n) {
            let median = (0..n).min_by_key(|&w| d[w][u] + d[w][v] + d[w][sample.root]);
            assert_eq!(Some(ancestors.lca(u, v)), median);
            assert_eq!(ancestors.distance(u, v) as u64, d[u][v]);
            assert_eq!(ancestors.depth(u) as u64, d[u][sample.root]);
        }
    }
}

#[test]
fn a_million_deep() {
    let ancestors = Lca::new(&deep_path());
    assert_eq!((ancestors.lca(DEEP, 123_456), ancestors.distance(0, DEEP)), (123_456, DEEP));
}

#[test]
#[should_panic(expected = "vertex 2 is not below n = 2")]
fn only_vertices_have_ancestors() {
    Lca::new(&RootedTree::from_parents(&[0])).lca(0, 2);
}
