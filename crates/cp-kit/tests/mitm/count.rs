use crate::{all_subsets, few_weights};
use cp_kit::mitm::{MAX_ITEMS, count_subset_sums};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use std::collections::HashMap;

/// The simple version: each half's exact sums, counted in a map.
fn count_by_maps(weights: &[i64], target: i64) -> u64 {
    let counts = |half: &[i64]| {
        let mut counts = HashMap::from([(0, 1)]);
        for &weight in half {
            for (sum, count) in counts.clone() {
                *counts.entry(sum + weight as i128).or_insert(0) += count;
            }
        }
        counts
    };
    let (left, right) = weights.split_at(weights.len() / 2);
    let right: HashMap<i128, u64> = counts(right);
    let partners = |sum| right.get(&(target as i128 - sum)).unwrap_or(&0);
    counts(left).into_iter().map(|(sum, count)| count * partners(sum)).sum()
}

/// Compares with the simple version on the sum of a random subset, wrapped if it is too large.
fn agrees(name: &str, weights: &[i64], rng: &mut StdRng) {
    let target = weights.iter().filter(|_| rng.random()).fold(0i64, |sum, &w| sum.wrapping_add(w));
    let expected = count_by_maps(weights, target);
    assert_eq!(count_subset_sums(weights, target), expected, "{name}: {weights:?}, {target}");
}

fn binomial(n: u128, k: u128) -> u64 {
    (0..k).fold(1, |product, i| product * (n - i) / (i + 1)) as u64
}

#[test]
fn matches_brute_force() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..500 {
        let weights = few_weights(&mut rng);
        let subsets = all_subsets(&weights);
        let target = subsets[rng.random_range(0..subsets.len())].1 + rng.random_range(0..2);
        let expected = subsets.iter().filter(|subset| subset.1 == target).count() as u64;
        assert_eq!(count_subset_sums(&weights, target as i64), expected, "{weights:?}, {target}");
    }
}

type Family = fn(i64, &mut StdRng) -> i64;

/// Ways to make the i-th weight that pile sums up, in value, in residue or modulo 2^64.
const FAMILIES: [(&str, Family); 12] = [
    ("random", |_, rng| rng.random_range(0..1 << 40)),
    ("any i64", |_, rng| rng.random()),
    ("small", |_, rng| rng.random_range(-1000..1000)),
    ("many matches", |_, rng| rng.random_range(0..1 << 14)),
    ("clusters", |i, rng| ((i % 3) << 50) + rng.random_range(0..40)),
    ("progression", |i, _| 1_000_000_007 + i * 998_244_353),
    ("powers of two", |i, _| 1 << i),
    ("powers of two, twice", |i, _| 1 << (i / 2)),
    ("multiples of primes", |_, rng| 37 * 41 * 43 * 47 * 53 * 59 * 61 * rng.random_range(0..9999)),
    ("tiny and huge", |i, rng| rng.random_range(0..[4, 1 << 58][i as usize % 2])),
    ("high bits only", |_, rng| rng.random::<i64>() << 54),
    ("extremes", |i, rng| [i64::MIN, i64::MAX - 9][i as usize % 2] + rng.random_range(0..=9)),
];

#[test]
fn matches_the_simple_version_on_hard_families() {
    let mut rng = StdRng::seed_from_u64(2);
    for (name, family) in FAMILIES {
        for n in [13, 18, 21, 24, 27, 30] {
            let weights: Vec<i64> = (0..n).map(|i| family(i, &mut rng)).collect();
            agrees(name, &weights, &mut rng);
        }
    }
}

#[test]
fn sixty_items_with_few_distinct_sums() {
    let mut rng = StdRng::seed_from_u64(3);
    for (name, family) in FAMILIES {
        if ["small", "progression", "high bits only", "extremes"].contains(&name) {
            let weights: Vec<i64> = (0..60).map(|i| family(i, &mut rng)).collect();
            agrees(name, &weights, &mut rng);
        }
    }
    assert_eq!(count_subset_sums(&[0; MAX_ITEMS], 0), 1 << 60);
    assert_eq!(count_subset_sums(&[0; MAX_ITEMS], 1), 0);
    assert_eq!(count_subset_sums(&[-7; MAX_ITEMS], -210), binomial(60, 30));
}

/// Whichever prime is drawn first, one of these scales is that prime.
#[test]
fn scaling_by_any_prime_keeps_the_count() {
    let mut rng = StdRng::seed_from_u64(4);
    let weights: Vec<i64> = (0..26).map(|_| rng.random_range(0..1 << 16)).collect();
    let target = weights[..13].iter().sum();
    let expected = count_by_maps(&weights, target);
    for scale in (3..1000).filter(|p| (2..*p).all(|divisor| p % divisor != 0)) {
        let scaled: Vec<i64> = weights.iter().map(|weight| weight * scale).collect();
        assert_eq!(count_subset_sums(&scaled, target * scale), expected, "scale {scale}");
    }
}

/// Here each of the four lists has many sums, and most sums have partners.
#[test]
fn crowded_sums_of_forty_items_match_a_table() {
    let mut rng = StdRng::seed_from_u64(5);
    let weights: Vec<i64> = (0..40).map(|_| rng.random_range(1 << 12..1 << 14)).collect();
    let target = weights[..20].iter().sum::<i64>();
    let mut ways = vec![0; target as usize + 1];
    ways[0] = 1;
    for &weight in &weights {
        (weight as usize..ways.len())
            .rev()
            .for_each(|sum| ways[sum] += ways[sum - weight as usize]);
    }
    assert_eq!(count_subset_sums(&weights, target), ways[target as usize]);
}

#[test]
fn every_target_has_one_binary_form() {
    let weights: Vec<i64> = (0..41).map(|i| 1 << i).collect();
    for (target, count) in [(0, 1), (0x123_4567_89ab, 1), ((1 << 41) - 1, 1), (1 << 41, 0)] {
        assert_eq!(count_subset_sums(&weights, target), count);
    }
}

#[test]
fn sums_that_agree_only_modulo_2_to_the_64_are_not_counted() {
    assert_eq!(count_subset_sums(&[i64::MIN; MAX_ITEMS], 0), 1);
    assert_eq!(count_subset_sums(&[i64::MIN; MAX_ITEMS], i64::MIN), 60);
    assert_eq!(count_subset_sums(&[i64::MAX; MAX_ITEMS], -2), 0);
    assert_eq!(count_subset_sums(&[i64::MAX, i64::MAX, i64::MIN, 1], i64::MAX), 3);
}

#[test]
fn no_items_have_only_the_empty_subset() {
    assert_eq!([-1, 0, 1].map(|target| count_subset_sums(&[], target)), [0, 1, 0]);
}

/// OEIS A063865: the ways to choose signs so that ±1 ±2 … ±n = 0.
#[test]
fn sign_choices_match_the_published_counts() {
    #[rustfmt::skip]
    let published = [
        (0, 1), (3, 2), (4, 2), (7, 8), (8, 14), (11, 70), (12, 124), (15, 722), (16, 1314),
        (19, 8220), (20, 15272), (23, 99820), (24, 187692), (27, 1265204), (28, 2399784),
        (31, 16547220), (32, 31592878), (35, 221653776), (36, 425363952), (39, 3025553180),
        (40, 5830034720), (43, 41931984034), (44, 81072032060), (47, 588491482334),
        (48, 1140994231458), (51, 8346638665718), (52, 16221323177468), (56, 232615054822964),
        (60, 3360682669655028),
    ];
    let zeros = (0..60).filter(|n| matches!(n % 4, 1 | 2)).map(|n| (n, 0));
    for (n, count) in published.into_iter().chain(zeros) {
        // Turning -i into +i adds 2i.
        let weights: Vec<i64> = (1..=n).map(|i| 2 * i).collect();
        assert_eq!(count_subset_sums(&weights, n * (n + 1) / 2), count, "n = {n}");
    }
}

#[test]
#[should_panic(expected = "61 weights: the limit is 60")]
fn refuses_too_many_items() {
    count_subset_sums(&[0; MAX_ITEMS + 1], 0);
}

/// The largest weights are dealt last, to the short lists, whose counts must multiply in.
#[test]
fn equal_large_weights_beside_distinct_small_ones() {
    let small = (0..20).map(|bit| 1 << bit);
    let weights: Vec<i64> = small.chain([1 << 40; 6]).collect();
    for (large, ways) in (0..).zip([1, 6, 15, 20, 15, 6, 1, 0]) {
        assert_eq!(count_subset_sums(&weights, (large << 40) + 777_777), ways);
    }
}
