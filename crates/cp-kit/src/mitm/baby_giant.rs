//! When does a repeated step first reach a state?

use crate::position_map::PositionMap;
use std::hash::Hash;

/// The greatest `limit` of [`baby_step_giant_step`], and the greatest modulus of [`discrete_log`]:
/// 2^48, which stores 2^24 states.
pub const MAX_STEPS: u64 = 1 << 48;

/// The smallest k below `limit` such that applying `step` k times takes `start` to `target`.
///
/// A step is a value of any type, such as a factor, a pair (a, b) for x → ax + b, a matrix or a
/// permutation. `apply(step, state)` makes one step, and `twice(step)` gives the step that does it
/// two times. It need not be invertible. It takes O(√limit) calls of `apply` and states in a hash
/// table, and O(log limit) calls of `twice`.
///
/// # Panics
/// If `limit` is above [`MAX_STEPS`].
///
/// ```
/// // x becomes 5x + 3 modulo 1009. When does 1 become 218?
/// let apply = |&(a, b): &(u64, u64), x: &u64| (a * x + b) % 1009;
/// let twice = |&(a, b): &(u64, u64)| (a * a % 1009, (a * b + b) % 1009);
/// assert_eq!(cp_kit::mitm::baby_step_giant_step(1, 218, (5, 3), 1009, apply, twice), Some(3));
/// ```
pub fn baby_step_giant_step<S: Clone + Eq + Hash, A>(
    start: S,
    target: S,
    step: A,
    limit: u64,
    mut apply: impl FnMut(&A, &S) -> S,
    mut twice: impl FnMut(&A) -> A,
) -> Option<u64> {
    assert!(limit <= MAX_STEPS, "{limit} steps: the limit is 2^48");
    // A leap is `stride` steps: a power of two near √limit, and at least 2.
    let doublings = limit.max(4).ilog2().div_ceil(2);
    let (leap, stride) =
        ((1..doublings).fold(twice(&step), |leap, _| twice(&leap)), 1 << doublings);

    // A leap that starts at the target, or passes it, lands on one of these.
    let mut landings = PositionMap::with_capacity_and_hasher(stride as usize, Default::default());
    let mut state = target.clone();
    for _ in 0..stride {
        state = apply(&step, &state);
        landings.insert(state.clone(), ());
    }

    // Another leap can land on one too, if paths join. The walk is then in a cycle. If the target
    // is in that cycle, the next leap that lands on one has passed it.
    let (mut from, mut false_alarms) = (start, 0);
    for first in (0..limit).step_by(stride as usize) {
        let to = apply(&leap, &from);
        if landings.contains_key(&to) {
            for k in first..limit.min(first + stride) {
                if from == target {
                    return Some(k);
                }
                from = apply(&step, &from);
            }
            false_alarms += 1;
        }
        if false_alarms == 2 {
            break;
        }
        from = to;
    }
    None
}

/// The smallest k ≥ 0 with `base`^k ≡ `target` modulo `modulus`, where 0^0 is 1. The modulus need
/// not be prime, nor coprime to the base. O(√modulus) expected time and memory.
///
/// # Panics
/// If the modulus is 0 or above [`MAX_STEPS`].
///
/// ```
/// assert_eq!(cp_kit::mitm::discrete_log(2, 8, 24), Some(3));
/// assert_eq!(cp_kit::mitm::discrete_log(2, 3, 24), None);
/// ```
///
/// Used by `problems/lc-discrete-logarithm-mod`.
#[inline]
pub fn discrete_log(base: u64, target: u64, modulus: u64) -> Option<u64> {
    assert!((1..=MAX_STEPS).contains(&modulus), "the modulus {modulus} must lie in 1..=2^48");
    let multiply = |&x: &u64, &y: &u64| match x.checked_mul(y) {
        Some(product) => product % modulus,
        None => (u128::from(x) * u128::from(y) % u128::from(modulus)) as u64,
    };
    // No prime divides the modulus more than `early` times. So from that exponent on, every power
    // is a multiple of `shared`.
    let early = u64::from(modulus.ilog2());
    let shared = gcd((0..early).fold(1, |power, _| multiply(&power, &base)), modulus);
    // There are `modulus` residues, so every power that occurs has occurred by then.
    let limit = if target % shared == 0 { modulus } else { early };
    baby_step_giant_step(1 % modulus, target % modulus, base, limit, multiply, |x| multiply(x, x))
}

#[inline]
fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
