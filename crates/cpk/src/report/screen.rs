//! The size of the terminal, and keeping a run of `cpk watch` within it.

use super::paint;
use console::{Term, measure_text_width, truncate_str};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The rows that may still be written, while there is a limit.
fn limit() -> MutexGuard<'static, Option<usize>> {
    static ROWS: Mutex<Option<usize>> = Mutex::new(None);
    ROWS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn rows_left() -> Option<usize> {
    *limit()
}

/// From now on, no more is written than fits on the screen above `spare` rows. `None` ends that.
pub(super) fn set_limit(spare: Option<usize>) {
    *limit() = spare.map(|spare| usize::from(Term::stdout().size().0).saturating_sub(spare));
}

pub(super) fn columns() -> usize {
    let in_a_pipe = if rows_left().is_some() { 80 } else { 120 };
    Term::stdout().size_checked().map_or(in_a_pipe, |(_, columns)| columns.into())
}

/// The rows that `text` takes, where long lines wrap.
pub(super) fn rows_of(text: &str) -> usize {
    let columns = columns();
    text.lines().map(|line| measure_text_width(line).div_ceil(columns).max(1)).sum()
}

/// `line`, cut so that it does not wrap.
pub(super) fn one_row(line: &str) -> String {
    truncate_str(line, columns(), "…").into_owned() + "\n"
}

/// `line`, broken between words on a terminal, which would break it in the middle of a path.
pub(super) fn wrapped(line: &str) -> String {
    let (mut text, mut used) = (String::new(), 0);
    for word in line.split_inclusive(' ') {
        let width = measure_text_width(word);
        if used > 0 && used + width > columns() && Term::stdout().is_term() {
            (text, used) = (text + "\n      ", 6);
        }
        (text, used) = (text + word, used + width);
    }
    text
}

/// As much of `text` as may still be written, which it then counts as.
pub(super) fn take(text: &str) -> String {
    let Some(left) = rows_left() else { return text.into() };
    let mut kept = String::from(text);
    if rows_of(text) > left {
        let mut rows = 0;
        let fits = |line: &&str| {
            rows += rows_of(line);
            rows < left
        };
        kept = text.split_inclusive('\n').take_while(fits).collect();
        kept.extend((left > 0).then(|| format!("{}\n", paint("…").dim())));
    }
    let left = left.saturating_sub(rows_of(&kept));
    *limit() = Some(left);
    kept
}

/// Two texts side by side, if the screen is wide enough.
pub(super) fn beside(left: &str, right: &str) -> Option<String> {
    let widest = |text: &str| text.lines().map(measure_text_width).max().unwrap_or(0);
    let (width, rows) = (widest(left), left.lines().count().max(right.lines().count()));
    let padded = |text| str::lines(text).chain(std::iter::repeat("")).take(rows);
    let lines = padded(left).zip(padded(right)).map(|(left, right)| {
        let gap = " ".repeat(width - measure_text_width(left));
        format!("{left}{gap}{right}").trim_end().to_owned() + "\n"
    });
    (width + widest(right) <= columns()).then(|| lines.collect())
}
