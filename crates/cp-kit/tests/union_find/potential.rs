use crate::naive::*;
use cp_kit::union_find::{Additive, Claim, Group, Modular, Parity, PotentialUnionFind, Xor};
use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use std::fmt::Debug;

/// Draws the hidden values, makes true claims and, within a set, any claims. `quotient(x, y)` is
/// the d with x = y·d, found without the group.
fn check<G: Group + Clone>(
    group: G,
    draw: impl Fn(&mut StdRng) -> G::Value,
    quotient: impl Fn(&G::Value, &G::Value) -> G::Value,
) where
    G::Value: Debug,
{
    for_each_size(32, |n, rng| {
        let hidden: Vec<_> = (0..n).map(|_| draw(rng)).collect();
        let truth = |a: usize, b: usize| quotient(&hidden[a], &hidden[b]);
        let (mut sets, mut labels) = (PotentialUnionFind::new(n, group.clone()), Labels::new(n));
        for _ in 0..2 * n {
            let (a, b) = pair(n, rng);
            let x = if labels.same(a, b) && rng.random() { draw(rng) } else { truth(a, b) };
            let expected = match (labels.merge(a, b), x == truth(a, b)) {
                (true, _) => Claim::Merged,
                (false, true) => Claim::Implied,
                (false, false) => Claim::Contradictory,
            };
            assert_eq!(expected.is_consistent(), x == truth(a, b));
            assert_eq!(sets.merge(a, b, x), expected);
            let (a, b) = pair(n, rng);
            assert_eq!(sets.difference(a, b), labels.same(a, b).then(|| truth(a, b)));
            assert_eq!(sets.potential(a), truth(a, labels.0[a]));
            assert_agrees!(sets, labels, a, b);
        }
        let mut deep = PotentialUnionFind::new(n, group.clone());
        let size = 1 << n.ilog2();
        assert!(binomial(size).all(|(a, b)| deep.merge(a, b, truth(a, b)) == Claim::Merged));
        assert!((0..size).rev().all(|a| deep.potential(a) == truth(a, 0)));
    });
}

#[test]
fn integer_differences() {
    check(Additive, |rng| rng.random_range(-3..=3), |x, y| x - y);
    check(Additive, |rng| [0, 1, i64::MAX][rng.random_range(0..3)], |x, y| x - y);
}

#[test]
fn modular_differences() {
    for m in [1, 3, 998_244_353, u64::MAX] {
        let minus = |&x: &u64, &y: &u64| (x as i128 - y as i128).rem_euclid(m.into()) as u64;
        check(Modular(m), |rng| rng.random_range(0..m), minus);
    }
    let mut sets = PotentialUnionFind::new(2, Modular(7));
    assert_eq!([sets.merge(0, 1, 23), sets.merge(0, 1, 9)], [Claim::Merged, Claim::Implied]);
    assert_eq!(sets.difference(1, 0), Some(5));
}

#[test]
fn xor_and_parity() {
    check(Xor, |rng| rng.random(), |x, y| x ^ y);
    check(Parity, |rng| rng.random(), |x, y| x ^ y);
}

#[derive(Clone)]
struct Permutations(usize);

impl Group for Permutations {
    type Value = Vec<usize>;

    fn identity(&self) -> Vec<usize> {
        (0..self.0).collect()
    }

    fn combine(&self, x: &Vec<usize>, y: &Vec<usize>) -> Vec<usize> {
        y.iter().map(|&i| x[i]).collect()
    }

    fn inverse(&self, x: &Vec<usize>) -> Vec<usize> {
        let mut places = self.identity();
        places.sort_by_key(|&i| x[i]);
        places
    }
}

#[test]
fn a_group_that_does_not_commute() {
    let draw = |rng: &mut StdRng| {
        let mut values = vec![0, 1, 2, 3];
        values.shuffle(rng);
        values
    };
    let place = |value, y: &[usize]| y.iter().position(|&other| other == value).unwrap();
    check(Permutations(4), draw, |x, y| x.iter().map(|&value| place(value, y)).collect());
}

#[test]
fn refuses_what_is_out_of_range() {
    assert!(PotentialUnionFind::new(0, Xor).is_empty());
    let mut sets = PotentialUnionFind::new(3, Additive);
    assert_eq!((sets.len(), sets.is_empty()), (3, false));
    assert_panics(OUTSIDE, || sets.merge(0, 3, 0));
    assert_panics(OUTSIDE, || sets.difference(3, 0));
    assert_panics("must fit i64", || sets.clone().merge(0, 1, i64::MIN));
    sets.merge(1, 0, i64::MAX);
    assert_eq!(sets.merge(1, 0, i64::MIN), Claim::Contradictory);
    assert_panics("must fit i64", || (sets.merge(2, 1, 1), sets.difference(2, 0)));
    assert_panics("modulus must be positive", || PotentialUnionFind::new(1, Modular(0)));
    assert_panics(TOO_MANY, || PotentialUnionFind::new(usize::MAX, Parity));
}
