use cp_kit::grundy::{Grundy, hackenbush_move, hackenbush_values};
use cp_kit::tree::RootedTree;
use rand::{Rng, SeedableRng, rngs::StdRng};

#[test]
fn values_and_cuts_match_a_search() {
    let mut rng = StdRng::seed_from_u64(1);
    for n in (1..10).cycle().take(300) {
        let parents: Vec<usize> = (1..n).map(|v| rng.random_range(0..v)).collect();
        // As bit masks: each vertex's subtree, and a position's vertices.
        let mut below: Vec<u32> = (0..n).map(|v| 1 << v).collect();
        (1..n).rev().for_each(|v| below[parents[v - 1]] |= below[v]);
        let below = &below;
        let mut game = Grundy::new(|&left: &u32| {
            let root = left.trailing_zeros() as usize;
            (root + 1..n).filter(move |v| (left >> v) & 1 == 1).map(move |v| left & !below[v])
        });
        let tree = RootedTree::from_parents(&parents);
        let expected: Vec<usize> = below.iter().map(|subtree| game.value(subtree)).collect();
        assert_eq!(hackenbush_values(&tree), expected);
        for target in (0..10).chain([usize::MAX]) {
            let cuts: Vec<_> =
                (1..n).filter(|&v| game.value(&(below[0] & !below[v])) == target).collect();
            assert!(hackenbush_move(&tree, target).map_or(cuts.is_empty(), |v| cuts.contains(&v)));
        }
    }
}

#[test]
fn a_path_of_a_million_edges_is_a_nim_heap() {
    let tree = RootedTree::from_parents(&(0..1_000_000).collect::<Vec<_>>());
    assert_eq!(hackenbush_values(&tree)[0], 1_000_000);
    assert_eq!(hackenbush_move(&tree, 999_999), Some(1_000_000));
}
