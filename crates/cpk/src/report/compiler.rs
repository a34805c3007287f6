//! The compiler's warnings.

use super::screen::one_row;
use super::test::Style;
use super::{err, paint};
use crate::cargo::Warning;

/// One line on those that are new. A fresh screen has none of the old ones either.
pub(crate) fn warnings(all: &[Warning], style: Style) {
    let new: Vec<_> = all.iter().filter(|it| it.is_new || style == Style::Brief).collect();
    if style == Style::Verbose {
        all.iter().for_each(|it| err(&it.text));
    } else if let [first, others @ ..] = &new[..] {
        let label = match others.len() {
            0 => "warning:".into(),
            more => format!("{} warnings (`cpk test -v`):", more + 1),
        };
        err(&one_row(&format!("{} {}", paint(label).yellow().bold(), first.headline)));
    }
}
