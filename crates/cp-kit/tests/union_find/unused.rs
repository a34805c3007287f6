use crate::support::{assert_panics, seeded};
use cp_kit::union_find::{UnusedIndices, UsedRanges};
use itertools::Itertools;
use rand::Rng;
use std::collections::BTreeSet;

#[test]
fn indices_agree_with_an_ordered_set() {
    for n in [1, 2, 63, 64, 65, 128, 4095, 4096, 4097, 9000] {
        seeded(4, |rng| {
            let (mut unused, mut set) = (UnusedIndices::new(n), BTreeSet::from_iter(0..n));
            for _ in 0..400 {
                let (inside, at) = (rng.random_range(0..n), rng.random_range(0..n + 70));
                let (next, previous) =
                    (set.range(at..).next().copied(), set.range(..=at).next_back().copied());
                assert_eq!((unused.next(at), unused.previous(at)), (next, previous));
                assert_eq!(
                    (unused.contains(at), unused.len(), unused.is_empty()),
                    (set.contains(&at), set.len(), set.is_empty())
                );
                match rng.random_range(0..12) {
                    0 => {
                        let range = inside..at.max(inside);
                        assert!(
                            unused
                                .take_range(range.clone())
                                .into_iter()
                                .eq(range.filter(|i| set.remove(i)))
                        );
                    }
                    1 => assert_eq!(unused.take_next(at), next.and_then(|i| set.take(&i))),
                    2 => assert_eq!(unused.take_previous(at), previous.and_then(|i| set.take(&i))),
                    3..=5 => assert_eq!(unused.remove(inside), set.remove(&inside)),
                    _ => assert_eq!(unused.insert(inside), set.insert(inside)),
                }
            }
        });
    }
}

#[test]
fn indices_at_their_extremes() {
    let (none, mut many) = (UnusedIndices::new(0), UnusedIndices::new(1_000_000));
    assert_eq!((none.next(0), none.previous(usize::MAX)), (None, None));
    assert!((0..999_999).all(|i| many.take_next(0) == Some(i)));
    assert_eq!((many.next(usize::MAX), many.previous(usize::MAX)), (None, Some(999_999)));
    assert_panics("the index 1000000 must be below 1000000", || many.insert(1_000_000));
}

#[test]
fn ranges_agree_with_a_set_of_numbers() {
    seeded(60, |rng| {
        let (mut used, mut set) = (UsedRanges::new(), BTreeSet::new());
        for _ in 0..100 {
            let x = rng.random_range(-25..25);
            let range = x..x + rng.random_range(-2..12);
            let next = (x..).find(|x| !set.contains(x)).unwrap();
            let previous = (i64::MIN..=x).rfind(|x| !set.contains(x)).unwrap();
            assert_eq!((used.next_unused(x), used.previous_unused(x)), (next, previous));
            assert_eq!(used.range_at(x), set.contains(&x).then_some(previous + 1..next));
            assert_eq!(
                (used.contains(x), used.len(), used.is_empty()),
                (set.contains(&x), set.len() as u64, set.is_empty())
            );
            assert!(used.ranges().flatten().eq(set.iter().copied()));
            assert!(used.ranges().tuple_windows().all(|(a, b)| a.start < a.end && a.end < b.start));
            match rng.random_range(0..3) {
                0 => assert_eq!(
                    used.insert(range.clone()),
                    range.filter(|&x| set.insert(x)).count() as u64
                ),
                1 => assert_eq!(
                    used.remove(range.clone()),
                    range.filter(|x| set.remove(x)).count() as u64
                ),
                _ => assert!(used.take_next(x) == next && set.insert(next)),
            }
        }
    });
}

#[test]
fn ranges_at_their_extremes() {
    let mut used = UsedRanges::new();
    assert_eq!(used.insert(i64::MIN + 1..i64::MAX), u64::MAX - 1);
    assert_eq!(
        (used.previous_unused(0), used.next_unused(0), used.contains(i64::MAX)),
        (i64::MIN, i64::MAX, false)
    );
    assert_panics("i64::MAX cannot be used", || used.take_next(0));
    assert_panics("i64::MIN cannot be used", || used.insert(i64::MIN..0));
    assert_eq!(used.remove(i64::MIN..i64::MAX), u64::MAX - 1);
}
