use crate::support::assert_panics;
use crate::{DEEP, deep_path, samples};
use cp_kit::tree::{HeavyPaths, RootedTree};
use itertools::{Itertools, iproduct};

#[test]
fn agrees_with_all_distances() {
    for sample in samples().step_by(3) {
        let (paths, n, distance) =
            (HeavyPaths::new(&sample.tree), sample.tree.len(), sample.distances(|_| 1));
        let between = |u: usize, v: usize| {
            let on_path = (0..n).filter(|&w| distance[u][w] + distance[w][v] == distance[u][v]);
            on_path.sorted_by_key(|&w| distance[u][w]).collect_vec()
        };
        for (u, v) in iproduct!(0..n, 0..n) {
            let path = between(u, v);
            assert!((0..=path.len()).all(|k| paths.jump(u, v, k) == path.get(k).copied()));
            assert!((0..n).all(|w| paths.is_on_path(u, v, w) == path.contains(&w)));
            let top = *path.iter().min_by_key(|&&w| distance[sample.root][w]).unwrap();
            assert_eq!((paths.lca(u, v), paths.distance(u, v)), (top, path.len() - 1));
            let ranges = paths.path_ranges(u, v);
            assert_eq!(ranges.last().unwrap().start, paths.position(top));
            let covered = ranges.into_iter().flatten().map(|position| paths.vertex(position));
            assert!(covered.sorted().eq(path.into_iter().sorted()));
            assert_eq!(paths.subtree(u).contains(&paths.position(v)), top == u);
        }
        for v in 0..n {
            let up = between(v, sample.root);
            assert!((0..=n).all(|k| paths.ancestor(v, k) == up.get(k).copied()));
        }
    }
}

#[test]
fn a_path_is_few_ranges_whichever_way_the_children_are_numbered() {
    for leaf_first in [0, 1] {
        let spine = |step: usize| if step == 0 { 0 } else { 2 * step - 1 + leaf_first };
        let comb = RootedTree::from_parents(&(0..2000).map(|i| spine(i / 2)).collect_vec());
        assert!(HeavyPaths::new(&comb).path_ranges(0, spine(1000)).len() <= 2);
    }
}

#[test]
fn a_million_deep() {
    let paths = HeavyPaths::new(&deep_path());
    assert_eq!((paths.ancestor(DEEP, DEEP), paths.jump(1, DEEP, DEEP - 1)), (Some(0), Some(DEEP)));
    assert_eq!((paths.ancestor(5, 1 << 32), paths.jump(0, 5, usize::MAX)), (None, None));
    assert_panics("vertex 1000001 is not below n", || paths.depth(DEEP + 1));
    assert_panics("position 1000001 is not below n", || paths.vertex(DEEP + 1));
}
