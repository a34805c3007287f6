use cp_kit::mitm::{MAX_KNAPSACK_ITEMS, Packing, knapsack};
use itertools::Itertools;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use std::cmp::Reverse;

#[test]
fn matches_brute_force() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..600 {
        let largest = [3, 30, u64::MAX][rng.random_range(0..3)];
        let items = (0..rng.random_range(0..=9))
            .map(|_| (rng.random_range(0..=largest), rng.random_range(0..=largest)))
            .collect_vec();
        let capacity = rng.random_range(0..=largest.saturating_mul(3));
        let totals = |chosen: &[usize]| {
            let weight: u128 = chosen.iter().map(|&i| items[i].0 as u128).sum();
            (chosen.iter().map(|&i| items[i].1 as u128).sum::<u128>(), Reverse(weight))
        };
        let choices = (0..items.len()).powerset().map(|chosen| totals(&chosen));
        let expected = choices.filter(|(_, weight)| weight.0 <= capacity as u128).max().unwrap();

        let best = knapsack(&items, capacity);
        assert_eq!((best.value, Reverse(best.weight as u128)), expected, "{items:?}, {capacity}");
        assert_eq!(totals(&best.items), expected, "{items:?}, {capacity}");
        assert!(best.items.windows(2).all(|pair| pair[0] < pair[1]));
    }
}

#[test]
fn forty_items_of_which_no_choice_beats_another() {
    let items = (0..40).map(|i| (1 << (i + 20), 1 << i)).collect_vec();
    let wanted: u64 = 0xab_cdef_1234;
    let chosen = (0..40).filter(|i| wanted >> i & 1 == 1).collect();
    let expected = Packing { value: wanted.into(), weight: wanted << 20, items: chosen };
    assert_eq!(knapsack(&items, (wanted << 20) + 999), expected);
}

#[test]
fn the_most_items_with_the_largest_values() {
    let best = knapsack(&[(0, u64::MAX); MAX_KNAPSACK_ITEMS], 0);
    assert_eq!((best.value, best.items), (44 * u64::MAX as u128, (0..44).collect()));
}

#[test]
#[should_panic(expected = "45 items: the limit is 44")]
fn refuses_too_many_items() {
    knapsack(&[(0, 0); MAX_KNAPSACK_ITEMS + 1], 0);
}
