use crate::{masked, span, sparse_mask, words};
use cp_kit::xor::WitnessBasis;
use rand::{Rng, SeedableRng, rngs::StdRng};

fn assert_witness(values: &[u64], subset: &[usize], target: u64) {
    assert!(subset.windows(2).all(|pair| pair[0] < pair[1]));
    assert_eq!(subset.iter().fold(0, |sum, &index| sum ^ values[index]), target);
}

#[test]
fn finds_a_subset_exactly_when_there_is_one() {
    let mut rng = StdRng::seed_from_u64(6);
    for _ in 0..300 {
        let mask = sparse_mask(&mut rng, 6);
        let values = words(&mut rng, 9, mask);
        let mut basis = WitnessBasis::new();
        for (index, &value) in values.iter().enumerate() {
            assert_eq!(basis.insert(value), !span(&values[..index]).contains(&value));
        }
        let all = span(&values);
        assert_eq!(1 << basis.rank(), all.len());
        assert_eq!(basis.subset(0), Some(vec![]));
        for _ in 0..20 {
            let target = masked(&mut rng, mask);
            match basis.subset(target) {
                Some(subset) => assert_witness(&values, &subset, target),
                None => assert!(!all.contains(&target)),
            }
        }
    }
}

#[test]
fn rank_64_after_many_useless_values() {
    let mut rng = StdRng::seed_from_u64(7);
    let values: Vec<u64> = (0..400).map(|i| if i < 300 { 0 } else { rng.random() }).collect();
    let basis = WitnessBasis::from_iter(values.clone());
    assert_eq!(basis.rank(), 64);
    for target in (0..64).map(|bit| u64::MAX << bit) {
        assert_witness(&values, &basis.subset(target).unwrap(), target);
    }
}
