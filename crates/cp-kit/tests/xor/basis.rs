use crate::{masked, span, sparse_mask, words};
use cp_kit::xor::XorBasis;
use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::StdRng};

fn members(basis: &XorBasis) -> Vec<u64> {
    (0..).map_while(|k| basis.kth(k)).take(1 << 10).collect()
}

#[test]
fn matches_the_listed_span() {
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..300 {
        let mask = sparse_mask(&mut rng, 8);
        let values = words(&mut rng, 8, mask);
        let mut basis = XorBasis::default();
        for (index, &value) in values.iter().enumerate() {
            assert_eq!(basis.insert(value), !span(&values[..index]).contains(&value));
        }
        let all = span(&values).into_iter().collect_vec();
        assert_eq!(members(&basis), all);
        assert_eq!(1 << basis.rank(), all.len());
        assert_eq!(Some(&basis.maximum()), all.last());
        assert!(basis.vectors().eq((0..basis.rank()).map(|place| all[1 << place])));
        assert_eq!(basis, values.iter().rev().copied().collect());
        assert_eq!(basis.kth(u64::MAX), None);
        for mask in [mask, u64::MAX].repeat(10) {
            let x = masked(&mut rng, mask);
            assert_eq!(basis.contains(x), all.contains(&x));
            assert_eq!(basis.position(x), all.binary_search(&x).ok().map(|k| k as u64));
            assert_eq!(Some(basis.min_xor(x)), all.iter().map(|member| member ^ x).min());
            assert_eq!(Some(basis.max_xor(x)), all.iter().map(|member| member ^ x).max());
        }
    }
}

#[test]
fn merge_and_intersection_match_the_listed_spans() {
    let mut rng = StdRng::seed_from_u64(3);
    for _ in 0..500 {
        let mask = sparse_mask(&mut rng, 7);
        let (a, b) = (words(&mut rng, 6, mask), words(&mut rng, 6, mask));
        let (mut left, right) = (XorBasis::from_iter(a.clone()), XorBasis::from_iter(b.clone()));
        assert_eq!(members(&left.intersection(&right)), Vec::from_iter(&span(&a) & &span(&b)));
        left.merge(&right);
        assert_eq!(members(&left), Vec::from_iter(span(&[a, b].concat())));
    }
}

#[test]
fn wide_intersections_have_the_right_dimension() {
    let mut rng = StdRng::seed_from_u64(4);
    for _ in 0..200 {
        let [a, b] = [(); 2].map(|()| XorBasis::from_iter(words(&mut rng, 70, u64::MAX)));
        let (common, mut both) = (a.intersection(&b), a.clone());
        both.merge(&b);
        assert_eq!(common.rank() + both.rank(), a.rank() + b.rank());
        assert!(common.vectors().all(|x| a.contains(x) && b.contains(x)));
    }
}

#[test]
fn rank_64_spans_every_word() {
    let mut rng = StdRng::seed_from_u64(5);
    let basis: XorBasis = (0..100).map(|_| rng.random::<u64>()).collect();
    assert_eq!((basis.rank(), basis.maximum()), (64, u64::MAX));
    for x in [0, 1, 1 << 63, rng.random(), u64::MAX] {
        assert_eq!((basis.kth(x), basis.position(x), basis.min_xor(x)), (Some(x), Some(x), 0));
    }
    let even: XorBasis = (1..64).map(|bit| 1 << bit).collect();
    assert_eq!((even.kth(u64::MAX >> 1), even.kth(1 << 63)), (Some(u64::MAX - 1), None));
}

#[test]
fn shifted_spans_and_complements_agree_with_listing_the_members() {
    use itertools::Itertools;
    crate::support::seeded(300, |rng| {
        let mask = crate::sparse_mask(rng, 7);
        let values = crate::words(rng, 6, mask);
        let (basis, members) = (XorBasis::from_iter(values.clone()), crate::span(&values));
        assert!(basis.members().eq(members.iter().copied()));
        let [value, bound] = [(); 2].map(|()| crate::masked(rng, mask));
        let xors = members.iter().map(|member| member ^ value).sorted().collect_vec();
        assert!((0..=xors.len()).all(|k| basis.kth_xor(value, k as u64) == xors.get(k).copied()));
        assert_eq!(basis.count_below(value, bound), xors.partition_point(|&x| x < bound) as u64);

        let even = |x: &u64| values.iter().all(|value| (value & x).count_ones() % 2 == 0);
        let bits = rng.random_range(0..7);
        assert!(basis.orthogonal(bits).members().eq((0..1 << bits).filter(even)));
        let whole = basis.orthogonal(64);
        assert!(whole.vectors().all(|x| even(&x)) && whole.rank() == 64 - basis.rank());
    });
    let full = XorBasis::new().orthogonal(usize::MAX);
    assert_eq!((full.rank(), full.count_below(5, u64::MAX)), (64, u64::MAX));
}
