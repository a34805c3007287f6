use crate::naive::*;
use cp_kit::union_find::{
    Additive, Claim, Group, Modular, PotentialUnionFind, Rollback, RollbackPotentialUnionFind,
};
use rand::Rng;
use rand::seq::SliceRandom;

/// The permutations of three things, which do not commute.
struct Shuffles;

impl Group for Shuffles {
    type Value = [usize; 3];
    fn identity(&self) -> [usize; 3] {
        [0, 1, 2]
    }
    fn combine(&self, x: &[usize; 3], y: &[usize; 3]) -> [usize; 3] {
        y.map(|i| x[i])
    }
    fn inverse(&self, x: &[usize; 3]) -> [usize; 3] {
        [0, 1, 2].map(|value| x.iter().position(|&own| own == value).unwrap())
    }
}

/// The values that the kept `claims` give, with the identity at `from`.
fn spread(
    n: usize,
    claims: &[(usize, usize, [usize; 3], Claim)],
    from: usize,
) -> Vec<Option<[usize; 3]>> {
    let mut p = vec![None; n];
    p[from] = Some(Shuffles.identity());
    for _ in 0..n {
        for &(a, b, x, _) in claims.iter().filter(|claim| claim.3.is_consistent()) {
            p[a] = p[a].or(p[b].map(|known| Shuffles.combine(&known, &x)));
            p[b] = p[b].or(p[a].map(|known| Shuffles.combine(&known, &Shuffles.inverse(&x))));
        }
    }
    p
}

#[test]
fn agrees_with_spreading_the_claims_in_force() {
    for_each_size(16, |n, rng| {
        let (mut sets, mut claims) = (RollbackPotentialUnionFind::new(n, Shuffles), Vec::new());
        for _ in 0..200 {
            let ((a, b), mut x) = (pair(n, rng), [0, 1, 2]);
            x.shuffle(rng);
            match rng.random_range(0..20) {
                0 => {
                    claims.truncate(rng.random_range(0..=claims.len()));
                    Rollback::rollback(&mut sets, claims.len());
                }
                1..=5 => assert_eq!(sets.undo(), claims.pop().is_some()),
                _ => {
                    let verdict =
                        |known| if known == x { Claim::Implied } else { Claim::Contradictory };
                    let expected = spread(n, &claims, b)[a].map_or(Claim::Merged, verdict);
                    let mut joined = None;
                    assert_eq!(
                        sets.merge_with(a, b, x, |k, a, &x| joined = Some((k, a, x))),
                        expected
                    );
                    claims.push((a, b, x, expected));
                    assert_eq!(joined.is_some(), expected == Claim::Merged);
                    if let Some((kept, absorbed, offset)) = joined {
                        assert_eq!(
                            (sets.leader(a), spread(n, &claims, kept)[absorbed]),
                            (kept, Some(offset))
                        );
                    }
                }
            }
            let (a, b) = pair(n, rng);
            assert_eq!(sets.difference(a, b), spread(n, &claims, b)[a]);
            assert_eq!(Some(sets.potential(a)), spread(n, &claims, sets.leader(a))[a]);
            let dropped = claims.iter().filter(|claim| !claim.3.is_consistent()).count();
            assert_eq!((sets.contradictions(), Rollback::time(&sets)), (dropped, claims.len()));
            let mut labels = Labels::new(n);
            claims.iter().for_each(|claim| _ = labels.merge(claim.0, claim.1));
            assert_eq!((sets.same(a, b), sets.size(a)), (labels.same(a, b), labels.size(a)));
            assert_eq!((sets.count(), sets.groups()), (labels.groups().len(), labels.groups()));
        }
    });
}

#[test]
fn merge_with_of_the_other_types_names_the_leaders() {
    let (mut p, mut joins) = (PotentialUnionFind::new(3, Additive), Vec::new());
    let mut plain = cp_kit::union_find::UnionFind::new(3);
    for (a, b, x) in [(0, 1, 5), (2, 1, 7), (0, 2, 0)] {
        let claim =
            p.merge_with(a, b, x, |kept, absorbed, &offset| joins.push((kept, absorbed, offset)));
        let joined = plain.merge_with(a, b, |kept, absorbed| joins.push((kept, absorbed, 0)));
        assert_eq!(joined, claim == Claim::Merged);
    }
    assert_eq!(joins, [(0, 1, -5), (0, 1, 0), (0, 2, 2), (0, 2, 0)]);
}

#[test]
fn extremes() {
    const N: usize = 1 << 20;
    let mut p = RollbackPotentialUnionFind::new(N, Additive);
    assert!(binomial(N).all(|(a, b)| p.merge(a, b, a as i64 - b as i64) == Claim::Merged));
    assert_eq!(p.difference(N - 1, 0), Some(N as i64 - 1));
    p.rollback(0);
    assert_eq!(p.count(), N);

    let mut p = RollbackPotentialUnionFind::new(3, Modular(5));
    assert_eq!([p.merge(0, 1, 12), p.merge(0, 1, 7)], [Claim::Merged, Claim::Implied]);
    assert_panics(OUTSIDE, || p.potential(3));
    assert_panics("time 3 is later than the present, 2", || p.rollback(3));
}
