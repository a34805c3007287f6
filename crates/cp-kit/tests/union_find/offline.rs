use crate::naive::*;
use cp_kit::tree::RootedTree;
use cp_kit::union_find::{
    RollbackUnionFind, RollbackVec, Timeline, VersionTree, solve_spans, walk_tree,
};
use itertools::Itertools;
use rand::Rng;

/// Reads the changes in force, and leaves one more that no other question may see.
fn look(applied: &mut RollbackVec<usize>) -> Vec<usize> {
    let seen = applied.to_vec();
    applied.push(usize::MAX);
    seen
}

#[test]
fn each_time_sees_just_the_spans_that_hold_it() {
    for_each_size(60, |round, rng| {
        let times = round / 2;
        let spans = (0..round)
            .map(|i| (pair(times + 3, rng), i))
            .map(|((a, b), i)| (a..b, i))
            .collect_vec();
        let seen = solve_spans(
            RollbackVec::new([]),
            spans.clone(),
            times,
            |s, &i| s.push(i),
            |s, time| (time, look(s)),
        );
        assert!(seen.iter().map(|answer| answer.0).eq(0..times));
        for (time, seen) in seen {
            assert!(
                seen.into_iter().sorted().eq(spans.iter().positions(|span| span.0.contains(&time)))
            );
        }
    });
}

#[test]
fn a_change_is_first_applied_when_all_earlier_times_are_answered() {
    for_each_size(40, |times, rng| {
        let answered = std::cell::Cell::new(0);
        let spans = (0..times).map(|_| pair(times + 1, rng)).map(|(a, b)| (a..b, a)).collect_vec();
        solve_spans(
            0,
            spans,
            times,
            |_, &start| assert!(start <= answered.get()),
            |_, time| answered.set(time + 1),
        );
    });
}

#[test]
fn a_span_is_applied_a_logarithmic_number_of_times() {
    let mut applied = 0;
    solve_spans(0, [(1..1023, ()), (5..5, ())], 1024, |_, ()| applied += 1, |_, _| ());
    assert_eq!(applied, 18);
}

#[test]
fn each_question_of_a_timeline_sees_the_changes_in_force() {
    for_each_size(80, |round, rng| {
        let (mut timeline, mut in_force, mut expected) =
            (Timeline::default(), Vec::new(), Vec::new());
        for change in 0..round {
            let key = rng.random_range(0..4);
            let latest = in_force.iter().rposition(|&(own, _)| own == key);
            assert_eq!(timeline.contains(&key), latest.is_some());
            match rng.random_range(0..3) {
                0 => {
                    assert_eq!(timeline.insert(key, change), latest.is_none());
                    in_force.push((key, change));
                }
                1 => {
                    assert_eq!(timeline.remove(&key), latest.map(|i| in_force.remove(i)).is_some())
                }
                _ => {
                    assert_eq!(timeline.ask(change), expected.len());
                    expected.push((change, in_force.iter().map(|entry| entry.1).collect_vec()));
                }
            }
        }
        let sorted = |s: &mut _, question| (question, look(s).into_iter().sorted().collect_vec());
        assert_eq!(timeline.solve(RollbackVec::new([]), |s, &i| s.push(i), sorted), expected);
    });
}

#[test]
fn each_question_of_a_version_sees_the_changes_that_lead_to_it_in_order() {
    for_each_size(80, |round, rng| {
        let (mut tree, mut versions, mut expected) =
            (VersionTree::default(), vec![vec![]], Vec::new());
        for event in 1..round {
            let version = rng.random_range(versions.len().saturating_sub(4)..versions.len());
            if rng.random() {
                assert_eq!(tree.change(event, version), versions.len());
                versions.push([&versions[version][..], &[event]].concat());
            } else {
                assert_eq!(tree.ask(event, version), expected.len());
                expected.push((event, versions[version].clone()));
            }
        }
        assert_eq!(
            tree.solve(RollbackVec::new([]), |s, &i| s.push(i), |s, q| (q, look(s))),
            expected
        );
    });
    assert_panics("version 1 is later than the latest, 0", || {
        VersionTree::<(), ()>::new().ask((), 1)
    });
}

#[test]
fn a_walk_sees_the_path_from_any_root() {
    for_each_size(40, |n, rng| {
        let edges = (1..n).map(|v| (v, rng.random_range(0..v))).collect_vec();
        let tree = RootedTree::from_edges(&edges, rng.random_range(0..n));
        let paths = walk_tree(&tree, RollbackVec::new([]), |path, v| {
            path.push(v);
            path.to_vec()
        });
        assert_eq!(paths, (0..n).map(|v| tree.path(tree.root(), v)).collect_vec());
    });
}

#[test]
fn a_million_versions_in_one_line() {
    const N: usize = 1_000_000;
    let mut tree = VersionTree::new();
    (1..N).for_each(|a| _ = tree.change(a, a - 1));
    [N - 1, 5].into_iter().for_each(|version| _ = tree.ask((), version));
    let sizes = tree.solve(RollbackUnionFind::new(N), |s, &a| _ = s.merge(0, a), |s, ()| s.size(0));
    assert_eq!(sizes, [N, 6]);
}
