//! Changes that each hold for a range of times.

use super::undo::Rollback;
use std::ops::Range;

/// Answers for each time in `0..times`, with only the changes whose spans hold that time.
///
/// `apply` makes one change to `state`, and the order of changes must not matter. `answer` gets
/// the times in ascending order, and what it changes is undone. A change is first applied after all
/// times before its span are answered, so it may depend on those answers through a `Cell`. A span
/// may be empty or pass the end.
///
/// It halves the times again and again, and applies a change in each part that its span covers.
/// So each of m changes is applied and undone O(log times) times, in O(m + times) memory.
///
/// ```
/// use cp_kit::union_find::solve_spans;
///
/// // The greatest value that is present at each time.
/// let spans = [(0..2, 5), (1..4, 3), (3..4, 9)];
/// let greatest = solve_spans(0, spans, 5, |best, &x| *best = x.max(*best), |best, _| *best);
/// assert_eq!(greatest, [5, 5, 3, 9, 0]);
/// ```
pub fn solve_spans<S: Rollback, T, A>(
    mut state: S,
    spans: impl IntoIterator<Item = (Range<usize>, T)>,
    times: usize,
    mut apply: impl FnMut(&mut S, &T),
    mut answer: impl FnMut(&mut S, usize) -> A,
) -> Vec<A> {
    let mut spans: Vec<_> = spans.into_iter().filter(|(span, _)| span.start < span.end).collect();
    // The parts still to visit, next on top. Each starts where the one before it ends.
    let mut parts = vec![Part { end: times, open: spans.len(), split_at: state.time() }];
    let mut answers = Vec::with_capacity(times);
    for start in 0..times {
        let Part { mut end, mut open, split_at } = parts.pop().expect("the parts cover the times");
        state.rollback(split_at);
        loop {
            // Apply the changes that cover all of `start..end`, and keep the partial ones open.
            for i in 0..std::mem::take(&mut open) {
                let (span, change) = &spans[i];
                if span.start <= start && end <= span.end {
                    apply(&mut state, change);
                } else if span.start < end && start < span.end {
                    spans.swap(open, i);
                    open += 1;
                }
            }
            if end == start + 1 {
                break;
            }
            parts.push(Part { end, open, split_at: state.time() });
            end = start + (end - start) / 2;
        }
        answers.push(answer(&mut state, start));
    }
    answers
}

/// The later half of a range of times.
struct Part<Time> {
    end: usize,
    /// The first `open` spans are the ones that may matter to it.
    open: usize,
    /// The state with all the changes that cover the whole range.
    split_at: Time,
}
