//! The two steps of any meet in the middle: enumerate each half, then join them.

use std::cmp::Ordering;

/// The most states that [`enumerate_half`] holds after a step.
pub const MAX_HALF_STATES: usize = 1 << 25;

/// Every state that `start` becomes by making one choice at each of `steps`.
///
/// `choices(state, step)` gives the states that one step can lead to: any number of them, and none
/// to prune. Equal states are all kept, in the dictionary order of their choices.
/// Time is linear in the states of all steps, and memory in those of two.
///
/// # Panics
/// As soon as a step makes more than [`MAX_HALF_STATES`] states.
///
/// ```
/// // Each weight goes on the left pan, stays off, or goes on the right pan.
/// let tilts = cp_kit::mitm::enumerate_half(0, [3, 1], |&tilt, &w| [tilt - w, tilt, tilt + w]);
/// assert_eq!(tilts, [-4, -3, -2, -1, 0, 1, 2, 3, 4]);
/// ```
///
/// Used by `problems/agc026c-string-coloring` and `problems/abc271f-xor-on-grid-path`.
pub fn enumerate_half<S, T, I: IntoIterator<Item = S>>(
    start: S,
    steps: impl IntoIterator<Item = T>,
    mut choices: impl FnMut(&S, &T) -> I,
) -> Vec<S> {
    let mut states = vec![start];
    for step in steps {
        let mut next = Vec::with_capacity(states.len());
        for state in states.iter().flat_map(|state| choices(state, &step)) {
            assert!(next.len() < MAX_HALF_STATES, "a half is limited to {MAX_HALF_STATES} states");
            next.push(state);
        }
        states = next;
    }
    states
}

/// Calls `visit(lefts, rights)` for each key that both halves have, in ascending order of key, with
/// all the states of each half that have it.
///
/// Sorts both halves by key: O(m log m) for m states, whatever the keys. The order within a group
/// is unspecified, and `visit` may change it.
///
/// ```
/// // The cheapest pair of (position, cost) whose positions cancel.
/// let (mut left, mut right) = ([(1, 50), (2, 7), (2, 9)], [(-2, 4), (-1, 1), (5, 0)]);
/// let cheapest = |group: &[(i32, u32)]| group.iter().map(|state| state.1).min().unwrap();
/// let mut best = u32::MAX;
/// cp_kit::mitm::join_halves(&mut left, &mut right, |l| l.0, |r| -r.0, |lefts, rights| {
///     best = best.min(cheapest(lefts) + cheapest(rights));
/// });
/// assert_eq!(best, 11);
/// ```
pub fn join_halves<L, R, K: Ord>(
    left: &mut [L],
    right: &mut [R],
    mut left_key: impl FnMut(&L) -> K,
    mut right_key: impl FnMut(&R) -> K,
    visit: impl FnMut(&mut [L], &mut [R]),
) {
    left.sort_unstable_by_key(&mut left_key);
    right.sort_unstable_by_key(&mut right_key);
    join_sorted(left, right, |l, r| left_key(l).cmp(&right_key(r)), visit);
}

/// [`join_halves`] for states that are `(key, rest)`. It borrows the keys, so use it when they are
/// `Vec`s or `String`s.
///
/// ```
/// let (mut left, mut right) = ([(vec![1], 'a'), (vec![1, 2], 'b')], [(vec![1, 2], 7)]);
/// let mut found = Vec::new();
/// cp_kit::mitm::join_keyed(&mut left, &mut right, |lefts, rights| found.push((lefts[0].1, rights[0].1)));
/// assert_eq!(found, [('b', 7)]);
/// ```
pub fn join_keyed<K: Ord, L, R>(
    left: &mut [(K, L)],
    right: &mut [(K, R)],
    visit: impl FnMut(&mut [(K, L)], &mut [(K, R)]),
) {
    left.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    right.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    join_sorted(left, right, |l, r| l.0.cmp(&r.0), visit);
}

fn join_sorted<L, R>(
    mut left: &mut [L],
    mut right: &mut [R],
    mut compare: impl FnMut(&L, &R) -> Ordering,
    mut visit: impl FnMut(&mut [L], &mut [R]),
) {
    while !left.is_empty() && !right.is_empty() {
        match compare(&left[0], &right[0]) {
            Ordering::Less => left = &mut left[1..],
            Ordering::Greater => right = &mut right[1..],
            Ordering::Equal => {
                let lefts = left.iter().take_while(|l| compare(l, &right[0]).is_eq()).count();
                let rights = right.iter().take_while(|r| compare(&left[0], r).is_eq()).count();
                visit(&mut left[..lefts], &mut right[..rights]);
                (left, right) = (&mut left[lefts..], &mut right[rights..]);
            }
        }
    }
}

/// The number of pairs of one state from each half that are equal. O(m log m) for m states.
///
/// ```
/// assert_eq!(cp_kit::mitm::count_equal_pairs(vec![1, 2, 2], vec![2, 3, 2, 1]), 5);
/// ```
///
/// Used by `problems/agc026c-string-coloring` and `problems/abc271f-xor-on-grid-path`.
pub fn count_equal_pairs<S: Ord>(mut left: Vec<S>, mut right: Vec<S>) -> u64 {
    left.sort_unstable();
    right.sort_unstable();
    // `right[start..end]` is the run that equals `state`.
    let (mut start, mut end, mut pairs) = (0, 0, 0);
    for state in &left {
        start += right[start..].iter().take_while(|&other| other < state).count();
        end += right[end..].iter().take_while(|&other| other <= state).count();
        pairs += (end - start) as u64;
    }
    pairs
}
