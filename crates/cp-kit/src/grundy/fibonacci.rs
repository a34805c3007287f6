//! Fibonacci Nim: a move takes at most twice as much as the move before.

/// The smallest amount that wins Fibonacci Nim, when this move may take up to `limit` tokens of
/// `heap` and each later move up to twice as many as the move before it. `None` if the position is
/// lost.
///
/// The usual first move has the limit `heap - 1`. The amount is the smallest term of the heap as a
/// sum of Fibonacci numbers, each as large as possible. O(log heap).
///
/// ```
/// assert_eq!(cp_kit::grundy::fibonacci_nim_take(10, 9), Some(2)); // 8 + 2
/// assert_eq!(cp_kit::grundy::fibonacci_nim_take(8, 7), None);
/// ```
#[inline]
pub fn fibonacci_nim_take(mut heap: u64, limit: u64) -> Option<u64> {
    let (mut term, mut next) = (1u128, 2);
    while next <= heap.into() {
        (term, next) = (next, term + next);
    }
    while heap > 0 && term != heap.into() {
        heap = heap.checked_sub(term as u64).unwrap_or(heap);
        (term, next) = (next - term, term);
    }
    Some(heap).filter(|amount| (1..=limit).contains(amount))
}
