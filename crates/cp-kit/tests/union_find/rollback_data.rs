use crate::naive::*;
use cp_kit::union_find::{Rollback, RollbackDataUnionFind, RollbackVec, Snapshot};
use rand::Rng;

#[test]
fn sums_agree_with_a_stack_of_copies() {
    for_each_size(20, |n, rng| {
        let mut sets = RollbackDataUnionFind::new(0..n);
        let mut copies = vec![(Labels::new(n), Vec::from_iter(0..n))];
        for _ in 0..150 {
            let ((a, b), (mut labels, mut values)) =
                (pair(n, rng), copies[copies.len() - 1].clone());
            match rng.random_range(0..20) {
                0 => {
                    copies.truncate(rng.random_range(1..=copies.len()));
                    Rollback::rollback(&mut sets, copies.len() - 1);
                }
                1..=5 => assert_eq!(sets.undo(), copies.len() > 1 && copies.pop().is_some()),
                6..=9 => {
                    *sets.data_mut(a) += b;
                    values[a] += b;
                    copies.push((labels, values));
                }
                _ => {
                    assert_eq!(sets.merge(a, b, |sum, other| *sum += other), labels.merge(a, b));
                    copies.push((labels, values));
                }
            }
            assert_eq!(Rollback::time(&sets), copies.len() - 1);
            let ((labels, values), (a, b)) = (&copies[sets.time()], pair(n, rng));
            assert_eq!(*sets.data(a), labels.members(a).iter().map(|&v| values[v]).sum());
            assert_agrees!(sets, labels, a, b);
        }
    });
}

#[test]
fn a_tuple_of_an_array_a_snapshot_and_a_number_agrees_with_copies() {
    for_each_size(30, |n, rng| {
        let mut state = (RollbackVec::new(0..n), Snapshot(String::new()), 0usize, false);
        let (mut plain, mut saved) = ((Vec::from_iter(0..n), String::new(), 0, false), Vec::new());
        for step in 0..200 {
            match rng.random_range(0..8) {
                0 => saved.push((state.time(), plain.clone())),
                1 if !saved.is_empty() => {
                    saved.truncate(rng.random_range(1..=saved.len()));
                    let time;
                    (time, plain) = saved.pop().unwrap();
                    state.rollback(time);
                }
                2..=4 => assert_eq!(state.0.pop(), plain.0.pop()),
                5 if !plain.0.is_empty() => {
                    let at = rng.random_range(0..plain.0.len());
                    state.0[at] += step;
                    plain.0[at] += step;
                }
                _ => {
                    state.0.push(step);
                    plain.0.push(step);
                    (plain.1, plain.2, plain.3) = (step.to_string(), step, !plain.3);
                    (state.1.0, state.2, state.3) = (step.to_string(), step, !state.3);
                }
            }
            assert_eq!((state.0.to_vec(), state.1.0.clone(), state.2, state.3), plain);
        }
    });
}

#[test]
fn extremes() {
    let mut sets = RollbackDataUnionFind::new([1; 3]);
    assert_panics(OUTSIDE, || *sets.data_mut(3));
    assert_panics("time 1 is later than the present, 0", || sets.rollback(1));
    let mut values = RollbackVec::new([0]);
    (0..1_000_000).for_each(|_| values[0] += 1);
    values.rollback(1);
    assert_eq!((values[0], values.undo(), values.undo(), values[0]), (1, true, false, 0));
    assert_panics("time 1 is later than the present, 0", || values.rollback(1));
}
