use crate::support::{components, seeded};
use crate::{sparse_mask, words};
use cp_kit::xor::xor_spanning_tree;
use itertools::Itertools;

/// Prim's algorithm on the complete graph.
fn least_weight(values: &[u64]) -> u128 {
    let mut outside = values.iter().skip(1).map(|&x| (x ^ values[0], x)).collect_vec();
    let mut total = 0;
    while let Some(nearest) = outside.iter().position_min() {
        let (weight, value) = outside.swap_remove(nearest);
        total += u128::from(weight);
        outside
            .iter_mut()
            .for_each(|(distance, other)| *distance = (*other ^ value).min(*distance));
    }
    total
}

#[test]
fn agrees_with_prim() {
    seeded(400, |rng| {
        let mask = sparse_mask(rng, 9);
        let values = words(rng, 40, mask);
        let tree = xor_spanning_tree(&values);
        assert_eq!(
            (tree.weight, tree.edges.len()),
            (least_weight(&values), values.len().saturating_sub(1))
        );
        assert!(components(values.len(), &tree.edges).iter().all(|&least| least == 0));
    });
}

#[test]
fn extremes() {
    let single_bits = (0..64).map(|bit| 1 << bit).chain([u64::MAX]).collect_vec();
    assert_eq!(xor_spanning_tree(&single_bits).weight, least_weight(&single_bits));
    assert_eq!(xor_spanning_tree(&vec![9; 1_000_000]).edges.len(), 999_999);
    // Each of the 17 bits joins its groups with a total weight of 2^16.
    assert_eq!(xor_spanning_tree(&(0..1 << 17).collect_vec()).weight, 17 << 16);
}
