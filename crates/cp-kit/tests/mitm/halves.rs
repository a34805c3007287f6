use cp_kit::mitm::{MAX_HALF_STATES, count_equal_pairs, enumerate_half, join_halves};
use itertools::{Itertools, iproduct};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

#[test]
fn enumerates_the_product_of_the_choices_in_order() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..100 {
        let widths = (0..rng.random_range(0..6)).map(|_| rng.random_range(0..5)).collect_vec();
        let states = enumerate_half(Vec::new(), &widths, |made: &Vec<u8>, &&width| {
            (0..width).map(|choice| [&made[..], &[choice]].concat()).collect_vec()
        });
        let product = widths.iter().map(|&width| 0..width).multi_cartesian_product();
        assert_eq!(states, product.collect_vec());
    }
}

#[test]
fn holds_the_most_states() {
    let states = enumerate_half((), [MAX_HALF_STATES], |(), &width| vec![(); width]);
    assert_eq!(states.len(), 1 << 25);
}

#[test]
#[should_panic(expected = "a half is limited to 33554432 states")]
fn refuses_too_many_states() {
    enumerate_half((), [MAX_HALF_STATES + 1], |(), &width| vec![(); width]);
}

#[test]
fn joins_match_brute_force() {
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..300 {
        let [mut left, mut right] = [(); 2].map(|()| {
            (0..rng.random_range(0..12)).map(|_| rng.random_range(0..20u8)).collect_vec()
        });
        let equal = iproduct!(&left, &right).filter(|(l, r)| l == r).count() as u64;
        assert_eq!(count_equal_pairs(left.clone(), right.clone()), equal);

        let expected = iproduct!(left.clone(), right.clone()).filter(|(l, r)| l / 3 == r % 7);
        let (mut keys, mut pairs) = (Vec::new(), Vec::new());
        let visit = |lefts: &mut [u8], rights: &mut [u8]| {
            keys.push((lefts[0] / 3, rights[0] % 7));
            pairs.extend(iproduct!(&*lefts, &*rights).map(|(&l, &r)| (l, r)));
        };
        join_halves(&mut left, &mut right, |l| l / 3, |r| r % 7, visit);
        assert_eq!(pairs.into_iter().sorted().collect_vec(), expected.sorted().collect_vec());
        assert!(keys.windows(2).all(|pair| pair[0] < pair[1]));
    }
}

#[test]
fn equal_states_are_counted_in_64_bits_and_linear_time() {
    assert_eq!(count_equal_pairs(vec![7; 1 << 18], vec![7; 1 << 18]), 1 << 36);
}

#[test]
fn keyed_states_meet_all_their_partners_once() {
    use itertools::{Itertools, iproduct};
    crate::support::seeded(100, |rng| {
        let [mut left, mut right] = [(); 2].map(|()| {
            let keys = crate::few_weights(rng).into_iter().map(|weight| vec![weight % 3]);
            keys.zip(0..).collect_vec()
        });
        let equal = iproduct!(&left, &right).filter(|(l, r)| l.0 == r.0);
        let (expected, mut met) = (equal.map(|(l, r)| (l.1, r.1)).collect_vec(), Vec::new());
        cp_kit::mitm::join_keyed(&mut left, &mut right, |lefts, rights| {
            met.extend(iproduct!(&*lefts, &*rights).map(|(l, r)| (l.1, r.1)));
        });
        assert!(met.into_iter().sorted().eq(expected));
    });
}
