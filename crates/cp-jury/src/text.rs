//! Building an input's text.

use std::fmt::{Display, Write};

/// One line of `values` separated by spaces, with its line break.
///
/// ```
/// assert_eq!(cp_jury::line([1, 2, 3]), "1 2 3\n");
/// ```
pub fn line(values: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for (index, value) in values.into_iter().enumerate() {
        let separator = if index == 0 { "" } else { " " };
        write!(text, "{separator}{value}").expect("a String takes any text");
    }
    text + "\n"
}

/// A [`line`](fn@line) for each row.
///
/// ```
/// assert_eq!(cp_jury::lines((1..3).map(|i| [i, i * i])), "1 1\n2 4\n");
/// ```
pub fn lines(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Display>>) -> String {
    rows.into_iter().map(line).collect()
}
