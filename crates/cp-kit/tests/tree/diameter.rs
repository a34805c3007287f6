use crate::{DEEP, deep_path, samples};
use cp_kit::tree::{Diameter, RootedTree, centres, diameter, weighted_diameter};
use itertools::Itertools;
use rand::prelude::*;

#[test]
fn the_path_is_a_longest_one() {
    let mut rng = StdRng::seed_from_u64(2);
    for sample in samples() {
        let weights = sample.edges.iter().map(|_| rng.random_range(0..4) << 40).collect_vec();
        let (hops, weighted) = (sample.distances(|_| 1), sample.distances(|edge| weights[edge]));
        for (Diameter { length, path }, d) in [
            (diameter(&sample.tree), &hops),
            (weighted_diameter(&sample.tree, &weights), &weighted),
        ] {
            assert_eq!(Some(&length), d.iter().flatten().max());
            assert_eq!(d[path[0]][path[path.len() - 1]], length);
            assert!(path.iter().all_unique());
            assert!(path.windows(2).all(|step| hops[step[0]][step[1]] == 1));
        }
    }
}

#[test]
fn centres_have_the_least_eccentricity() {
    for sample in samples() {
        let d = sample.distances(|_| 1);
        assert_eq!(centres(&sample.tree), (0..d.len()).min_set_by_key(|&v| d[v].iter().max()));
    }
}

#[test]
fn a_million_deep() {
    assert_eq!(centres(&deep_path()), [DEEP / 2]);
}

#[test]
fn the_largest_weight_fits() {
    let tree = RootedTree::from_parents(&[0, 0]);
    assert_eq!(weighted_diameter(&tree, &[u64::MAX - 1, 1]).length, u64::MAX);
}

#[test]
#[should_panic(expected = "must fit a u64")]
fn overflow_is_refused() {
    weighted_diameter(&RootedTree::from_parents(&[0, 0]), &[u64::MAX, 1]);
}

#[test]
#[should_panic(expected = "one weight per edge")]
fn weights_match_edges() {
    weighted_diameter(&RootedTree::from_parents(&[0]), &[1, 1]);
}
