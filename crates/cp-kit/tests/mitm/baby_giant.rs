use crate::support::{assert_panics, seeded};
use cp_kit::mitm::{MAX_STEPS, baby_step_giant_step, discrete_log};
use itertools::{Itertools, iproduct};
use rand::Rng;
use std::iter::successors;

#[test]
fn agrees_with_stepping_through_any_function() {
    seeded(600, |rng| {
        // A tail of any length that leads into a cycle, with branches that join both.
        let (line, limit) = (rng.random_range(1..60), rng.random_range(0..100));
        let next = (0..70)
            .map(|x| if x + 1 < line { x + 1 } else { rng.random_range(0..line) })
            .collect_vec();
        let twice = |step: &Vec<usize>| step.iter().map(|&x| step[x]).collect();
        for target in 0..70 {
            let first =
                successors(Some(0), |&x| Some(next[x])).take(limit).position(|x| x == target);
            let found = baby_step_giant_step(
                0,
                target,
                next.clone(),
                limit as u64,
                |step, &x| step[x],
                twice,
            );
            assert_eq!(found, first.map(|k| k as u64));
        }
    });
}

#[test]
fn takes_about_the_square_root_of_the_limit_even_when_paths_join() {
    for (target, expected) in [(999_999, Some(999_999)), (1 << 30, None)] {
        let mut calls = 0;
        // Counts up to 999,999 and stays there. A greater state falls back to it.
        let apply = |&step: &u64, &x: &u64| {
            calls += 1;
            (x + step).min(999_999)
        };
        assert_eq!(baby_step_giant_step(0, target, 1, 1 << 24, apply, |step| 2 * step), expected);
        assert!(calls <= 4 << 12, "{calls} calls");
    }
}

#[test]
fn logarithms_agree_with_listing_the_powers() {
    for (modulus, base) in iproduct!(1..=50, 0..52) {
        let powers =
            successors(Some(1 % modulus), |x| Some(x * base % modulus)).take(60).collect_vec();
        for target in 0..52 {
            let first = powers.iter().position(|&power| power == target % modulus);
            assert_eq!(discrete_log(base, target, modulus), first.map(|k| k as u64));
        }
    }
}

#[test]
fn extremes() {
    // 3 is a primitive root, and its inverse is the last power. Then products that pass 2^64.
    assert_eq!(discrete_log(3, 332_748_118, 998_244_353), Some(998_244_351));
    assert_eq!(discrete_log(u64::MAX - 1, 0, 1 << 36), Some(36));
    assert_panics("the modulus 0 must lie in", || discrete_log(1, 1, 0));
    assert_panics("must lie in 1..=2^48", || discrete_log(1, 1, MAX_STEPS + 1));
    assert_panics("the limit is 2^48", || {
        baby_step_giant_step(0, 0, (), (1 << 48) + 1, |_, _| 0, |_| ())
    });
}
