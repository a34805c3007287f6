//! Nim, misère Nim and staircase Nim.

use std::ops::BitXor;

/// The XOR of `values`: the Grundy value of Nim heaps, or of any games played side by side.
/// The player to move wins unless it is 0. O(n).
///
/// ```
/// assert_eq!(cp_kit::grundy::nim_sum([3, 4, 5]), 2);
/// ```
pub fn nim_sum<T: BitXor<Output = T> + Default>(values: impl IntoIterator<Item = T>) -> T {
    values.into_iter().fold(T::default(), T::bitxor)
}

/// A winning move in Nim: the first heap that has one, and the size to leave it at. `None` if the
/// position is lost. O(n).
///
/// Given the Grundy values of different games, it tells which game to move in and to what value.
///
/// ```
/// assert_eq!(cp_kit::grundy::nim_move(&[3, 4, 5]), Some((0, 1)));
/// ```
pub fn nim_move(heaps: &[u64]) -> Option<(usize, u64)> {
    part_to_lower(heaps.iter().copied())
}

/// The first of `values` that can be lowered to make their XOR 0, and what to lower it to.
pub(super) fn part_to_lower<T>(values: impl Iterator<Item = T>) -> Option<(usize, T)>
where
    T: BitXor<Output = T> + Copy + Default + Ord,
{
    let values: Vec<T> = values.collect();
    let sum = nim_sum(values.iter().copied());
    let index = values.iter().position(|&value| value ^ sum < value)?;
    Some((index, values[index] ^ sum))
}

/// Whether the player to move wins Nim when taking the last token loses. With no token left, that
/// player has won. O(n).
///
/// ```
/// assert!(cp_kit::grundy::misere_nim_wins(&[1, 1]));
/// assert!(!cp_kit::grundy::misere_nim_wins(&[2, 2]));
/// ```
pub fn misere_nim_wins(heaps: &[u64]) -> bool {
    (nim_sum(heaps.iter().copied()) == 0) == heaps.iter().all(|&heap| heap <= 1)
}

/// A winning move in misère Nim: a heap and the size to leave it at. `None` if the position is
/// lost or no token is left. O(n).
///
/// ```
/// assert_eq!(cp_kit::grundy::misere_nim_move(&[1, 5, 1]), Some((1, 1)));
/// ```
pub fn misere_nim_move(heaps: &[u64]) -> Option<(usize, u64)> {
    if heaps.iter().filter(|&&heap| heap > 1).count() > 1 {
        return nim_move(heaps);
    }
    // Leave an odd number of single tokens and nothing else.
    let (index, &largest) = heaps.iter().enumerate().max_by_key(|&(_, &heap)| heap)?;
    let left = nim_sum(heaps.iter().copied()) ^ largest ^ 1;
    (left < largest).then_some((index, left))
}

/// The Grundy value of staircase Nim, where a move takes any tokens from one step to the step
/// below. `steps[0]` is the floor, whose tokens are out of play. O(n).
///
/// ```
/// assert_eq!(cp_kit::grundy::staircase_nim_value(&[9, 1, 7, 4]), 1 ^ 4);
/// ```
pub fn staircase_nim_value(steps: &[u64]) -> u64 {
    nim_sum(odd_steps(steps))
}

/// A winning move in staircase Nim: a step and how many of its tokens to move down. `None` if the
/// position is lost. O(n).
///
/// ```
/// assert_eq!(cp_kit::grundy::staircase_nim_move(&[9, 1, 7, 4]), Some((3, 3)));
/// ```
pub fn staircase_nim_move(steps: &[u64]) -> Option<(usize, u64)> {
    let (index, left) = part_to_lower(odd_steps(steps))?;
    let step = 2 * index + 1;
    Some((step, steps[step] - left))
}

/// Only these count: what one player moves off an even step, the other moves on to the next.
fn odd_steps(steps: &[u64]) -> impl Iterator<Item = u64> + '_ {
    steps.iter().copied().skip(1).step_by(2)
}
