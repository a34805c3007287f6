use crate::assert_panics;
use crate::support::{chosen, components, graph, seeded};
use cp_kit::xor::*;
use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::num::Wrapping;

#[test]
fn agrees_with_every_way_to_cut_a_set() {
    let mut rng = StdRng::seed_from_u64(1);
    for bits in (0..=13).chain([15]) {
        let [a, b] = [(); 2].map(|()| (0..1 << bits).map(|_| rng.random::<u32>()).collect_vec());
        let sum =
            |s: usize| submasks(s).map(|t| u128::from(a[t]) * u128::from(b[s ^ t])).sum::<u128>();
        let exact = (0..1 << bits).map(sum).collect_vec();
        for modulus in [1, 9, 998_244_353, (1 << 31) - 1] {
            let c = subset_convolution_mod(a.clone(), b.clone(), modulus);
            assert!(c.into_iter().eq(exact.iter().map(|x| (x % u128::from(modulus)) as u32)));
        }
        let [a, b] = [a, b].map(|values| values.into_iter().map(Wrapping).collect());
        assert!(subset_convolution(a, b).into_iter().eq(exact.iter().map(|&x| Wrapping(x as u32))));
    }
}

#[test]
fn the_logarithm_counts_connected_subgraphs() {
    seeded(30, |rng| {
        let (n, edges) = graph(rng, 6, 9);
        let (mut all, mut connected) = (vec![0i64; 1 << n], vec![0; 1 << n]);
        for set in 0..1usize << n {
            let inside =
                edges.iter().copied().filter(|&(a, b)| set >> a & set >> b & 1 == 1).collect_vec();
            for mask in 0..1 << inside.len() {
                all[set] += 1;
                connected[set] += i64::from(
                    chosen(&components(n, &chosen(&inside, mask)), set).iter().unique().count()
                        == 1,
                );
            }
        }
        assert_eq!((subset_log(&all), subset_exp(&connected)), (connected, all));
    });
}

#[test]
fn wrapping_integers_agree_with_choosing_the_part_of_the_lowest_element() {
    seeded(20, |rng| {
        let n = 1usize << rng.random_range(0..8);
        let mut parts = (0..n).map(|_| Wrapping(rng.random::<u64>())).collect_vec();
        let mut wholes = vec![Wrapping(1)];
        for set in 1..n {
            let choices = submasks(set).filter(|part| part >> set.trailing_zeros() & 1 == 1);
            wholes.push(choices.map(|part| parts[part] * wholes[set ^ part]).sum());
        }
        assert_eq!(subset_exp_with(&parts, Wrapping(1)), wholes);
        parts[0] = Wrapping(0);
        assert_eq!(subset_log(&wholes), parts);
    });
}

#[test]
fn residues_agree_with_choosing_the_part_of_the_lowest_element() {
    seeded(40, |rng| {
        let n = 1usize << rng.random_range(0..10);
        let modulus = [1, 15, 998_244_353, (1 << 31) - 1][rng.random_range(0..4)];
        let parts = (0..n).map(|_| rng.random::<u32>()).collect_vec();
        let mut wholes = vec![1 % modulus];
        for set in 1..n {
            let choices = submasks(set).filter(|part| part >> set.trailing_zeros() & 1 == 1);
            let ways = choices.map(|part| u128::from(parts[part]) * u128::from(wholes[set ^ part]));
            wholes.push((ways.sum::<u128>() % u128::from(modulus)) as u32);
        }
        assert_eq!(subset_exp_mod(parts.clone(), modulus), wholes);
        let reduced = (0..n).map(|set| if set == 0 { 0 } else { parts[set] % modulus });
        assert!(subset_log_mod(wholes, modulus).into_iter().eq(reduced));
    });
}

/// Most terms of these polynomials are just below the modulus, so the sums of products are as large
/// as they can be.
#[test]
fn a_million_values_of_minus_one() {
    for modulus in [(1 << 30) - 1, (1 << 31) - 1] {
        let values = vec![modulus - 1; 1 << 20];
        let c = subset_convolution_mod(values.clone(), values, modulus);
        assert!(c.into_iter().eq((0..1 << 20).map(|set: u32| 1 << set.count_ones())));
    }
}

#[test]
fn extremes() {
    assert_eq!((subset_exp(&[7]), subset_log(&[7])), (vec![1], vec![0]));
    assert_panics("the length 3 must be a power of two", || subset_exp(&[1, 2, 3]));
    assert_panics("the length 0 must be a power of two", || {
        subset_convolution::<i32>(vec![], vec![])
    });
    assert_panics("the lengths 1 and 2 must be equal", || subset_convolution(vec![1], vec![1, 2]));
    assert_panics("the modulus 2 must be odd", || subset_exp_mod(vec![1], 2));
    assert_panics("the length 0 must be a power of two", || subset_log_mod(vec![], 3));
    assert_panics("the modulus 4 must be odd", || subset_convolution_mod(vec![1], vec![1], 4));
}
