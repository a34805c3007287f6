use crate::support::{chosen, seeded};
use crate::{masked, span, sparse_mask, words};
use cp_kit::xor::{WeightedBasis, XorBasis};
use itertools::Itertools;
use rand::Rng;
use std::cmp::Reverse;

#[test]
fn agrees_with_trying_every_subset() {
    seeded(300, |rng| {
        let mask = sparse_mask(rng, 5);
        let values = words(rng, 8, mask);
        let weights = values.iter().map(|_| rng.random_range(-3..4)).collect_vec();
        let mut basis = WeightedBasis::new();
        for (i, &value) in values.iter().enumerate() {
            assert_eq!(basis.insert(value, weights[i]), !span(&values[..i]).contains(&value));
        }
        let (all, numbers) = (span(&values), (0..values.len()).collect_vec());
        let is_basis =
            |&set: &usize| 1 << set.count_ones() == all.len() && span(&chosen(&values, set)) == all;
        let weight = |set| chosen(&weights, set).iter().sum::<i64>();
        let best = (0..1 << values.len())
            .filter(is_basis)
            .max_by_key(|&set| (weight(set), Reverse(set)))
            .unwrap();
        assert_eq!((basis.chosen(), basis.weight()), (chosen(&numbers, best), weight(best).into()));
        assert_eq!(1 << basis.rank(), all.len());

        let from = |floor| {
            span(
                &numbers.iter().filter(|&&i| weights[i] >= floor).map(|&i| values[i]).collect_vec(),
            )
        };
        let (value, floor) = (masked(rng, mask), rng.random_range(-3..5));
        assert_eq!(
            basis.bottleneck(value),
            (-3..4).chain([i64::MAX]).rfind(|&w| from(w).contains(&value))
        );
        let xors = from(floor).iter().map(|member| member ^ value).sorted().collect_vec();
        assert_eq!(
            (basis.min_xor(value, floor), basis.max_xor(value, floor)),
            (xors[0], xors[xors.len() - 1])
        );
        assert_eq!(basis.basis(floor), XorBasis::from_iter(from(floor)));
    });
}

#[test]
fn the_heaviest_weights_on_all_bits() {
    let mut basis = WeightedBasis::new();
    for weight in [i64::MIN, i64::MAX] {
        (0..64).for_each(|bit| _ = basis.insert(u64::MAX << bit, weight));
        assert_eq!((basis.weight(), basis.bottleneck(1)), (64 * i128::from(weight), Some(weight)));
    }
}
