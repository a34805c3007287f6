use crate::words;
use cp_kit::xor::{pair_xor_sum, prefix_xor, range_xor, xor_sum};
use itertools::Itertools;
use rand::{SeedableRng, rngs::StdRng};
use std::ops::Bound::{Excluded, Included};

#[test]
fn slices_match_plain_loops() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..200 {
        let values = words(&mut rng, 20, u64::MAX);
        let folded = |n: usize| values[..n].iter().fold(0, |sum, x| sum ^ x);
        assert_eq!(xor_sum(&values), folded(values.len()));
        assert_eq!(prefix_xor(&values), (0..=values.len()).map(folded).collect_vec());
        let pairs = values.iter().tuple_combinations().map(|(x, y)| u128::from(x ^ y));
        assert_eq!(pair_xor_sum(&values), pairs.sum());
    }
    assert_eq!(xor_sum(&[-1i8, 1]), -2);
    assert_eq!(prefix_xor(&[true, true]), [false, true, false]);
}

#[test]
fn pair_sum_is_exact_past_64_bits() {
    assert_eq!(pair_xor_sum(&[0, u64::MAX].repeat(1000)), 1_000_000 * u128::from(u64::MAX));
}

#[test]
fn ranges_match_a_loop_at_both_ends_of_u64() {
    for base in [0, (1 << 63) - 6, u64::MAX - 12] {
        for (a, b) in (base..=base + 12).cartesian_product(base..=base + 12) {
            let all = (a..=b).fold(0, |sum, x| sum ^ x);
            assert_eq!(range_xor(a..=b), all);
            assert_eq!(range_xor(a..b), (a..b).fold(0, |sum, x| sum ^ x));
            assert_eq!(range_xor((Excluded(a), Included(b))), if a <= b { all ^ a } else { 0 });
        }
    }
    assert_eq!(range_xor(..), 0);
    assert_eq!(range_xor(..=2), 3);
    assert_eq!(range_xor(..u64::MAX), u64::MAX);
    assert_eq!(range_xor(u64::MAX - 1..), 1);
}
