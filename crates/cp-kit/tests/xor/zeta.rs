use crate::assert_panics;
use crate::support::seeded;
use cp_kit::xor::*;
use itertools::{Itertools, iproduct};
use rand::Rng;

#[test]
fn transforms_agree_with_their_definitions() {
    seeded(30, |rng| {
        let n = 1usize << rng.random_range(0..7);
        let values = (0..n).map(|_| rng.random_range(-99..99i64)).collect_vec();
        let after = |transform: &dyn Fn(&mut [i64])| {
            let mut copy = values.clone();
            transform(&mut copy);
            copy
        };
        let below = |s: usize| (0..n).filter(|t| t & s == *t).map(|t| values[t]).collect_vec();
        let above = |s: usize| (0..n).filter(|t| t & s == s).map(|t| values[t]).collect_vec();
        assert!(after(&subset_zeta).into_iter().eq((0..n).map(|s| below(s).iter().sum::<i64>())));
        assert!(after(&superset_zeta).into_iter().eq((0..n).map(|s| above(s).iter().sum::<i64>())));
        assert!(
            after(&|v| fold_subsets(v, i64::max))
                .into_iter()
                .eq((0..n).flat_map(|s| below(s).into_iter().max()))
        );
        assert!(
            after(&|v| fold_supersets(v, i64::min))
                .into_iter()
                .eq((0..n).flat_map(|s| above(s).into_iter().min()))
        );
        assert_eq!(
            after(&|v| [subset_zeta, subset_mobius].iter().for_each(|step| step(v))),
            values
        );
        assert_eq!(
            after(&|v| [superset_zeta, superset_mobius].iter().for_each(|step| step(v))),
            values
        );
    });
}

#[test]
fn long_transforms_agree_at_random_masks() {
    for bits in 7..=15 {
        seeded(1, |rng| {
            let values = (0..1 << bits).map(|_| u64::from(rng.random::<u32>())).collect_vec();
            let (mut below, mut above) = (values.clone(), values.clone());
            subset_zeta(&mut below);
            superset_zeta(&mut above);
            for s in (0..100).map(|_| rng.random_range(0..values.len())) {
                assert_eq!(below[s], submasks(s).map(|t| values[t]).sum());
                assert_eq!(above[s], supermasks(s, bits).map(|t| values[t]).sum());
            }
        });
    }
}

#[test]
fn convolutions_agree_with_all_pairs() {
    seeded(40, |rng| {
        let n = 1usize << rng.random_range(0..7);
        let [a, b] = [(); 2].map(|()| (0..n).map(|_| rng.random::<u32>()).collect_vec());
        let (mut and, mut or) = (vec![0u128; n], vec![0u128; n]);
        for (i, j) in iproduct!(0..n, 0..n) {
            and[i & j] += u128::from(a[i]) * u128::from(b[j]);
            or[i | j] += u128::from(a[i]) * u128::from(b[j]);
        }
        let wide = |values: &[u32]| values.iter().map(|&x| u128::from(x)).collect_vec();
        assert_eq!(and_convolution(wide(&a), wide(&b)), and);
        assert_eq!(or_convolution(wide(&a), wide(&b)), or);
        for modulus in [1, 2, 6, 998_244_353, 1 << 31, u32::MAX, rng.random_range(1..u32::MAX)] {
            let reduced = |exact: &[u128]| {
                exact.iter().map(|x| (x % u128::from(modulus)) as u32).collect_vec()
            };
            assert_eq!(and_convolution_mod(a.clone(), b.clone(), modulus), reduced(&and));
            assert_eq!(or_convolution_mod(a.clone(), b.clone(), modulus), reduced(&or));
        }
    });
}

#[test]
fn extremes() {
    let mut ones = vec![1u32; 1 << 20];
    subset_zeta(&mut ones);
    assert!(ones.iter().enumerate().all(|(s, &sum)| sum == 1 << s.count_ones()));
    assert_panics("the length 0 must be a power of two", || subset_zeta::<u8>(&mut []));
    assert_panics("the lengths 1 and 2 must be equal", || and_convolution(vec![1], vec![1, 2]));
    assert_panics("the modulus must be positive", || or_convolution_mod(vec![1], vec![1], 0));
}
