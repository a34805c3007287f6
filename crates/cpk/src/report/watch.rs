//! The runs of `cpk watch` and `cpk test --watch`.

use super::case::details_within;
use super::excerpt::visible;
use super::screen::{self, one_row};
use super::{err, out, paint};
use crate::judge::{Judged, Verdict};
use anyhow::Result;

/// The rows for the last line and the cursor below it.
const FOOT_ROWS: usize = 2;
/// The rows that a failure leaves for hints.
const HINT_ROWS: usize = 3;

/// One run on a fresh screen. Its error is shown, and does not end the watch.
pub(crate) fn run(as_json: bool, run: impl FnOnce() -> Result<()>) {
    let terminal = console::Term::stdout();
    if terminal.is_term() && !as_json {
        let _ = terminal.clear_screen();
    }
    if let Err(error) = run() {
        super::error(&error);
    }
    screen::set_limit(None);
    waiting();
}

pub(crate) fn waiting() {
    err(&format!("{}\n", paint("waiting for a save; Ctrl-C stops").dim()));
}

/// Starts a [`run`] that must fit on the screen.
pub(crate) fn heading(id: &str, title: Option<&str>) {
    screen::set_limit(Some(FOOT_ROWS));
    out(&one_row(&format!("{}  {}", paint(id).bold(), visible(title.unwrap_or_default()))));
}

/// The lines of a run, which wait for its verdict.
#[derive(Default)]
pub(super) struct Brief {
    lines: String,
    /// The first failure, or else the first case that is unjudged.
    chosen: Option<(String, Verdict, Option<Judged>)>,
}

impl Brief {
    pub(super) fn hold(&mut self, line: String, verdict: Verdict, judged: Option<&Judged>) {
        self.lines += &line;
        let is_first =
            self.chosen.as_ref().is_none_or(|it| !it.1.is_failure() && verdict.is_failure());
        if is_first && verdict != Verdict::Accepted {
            self.chosen = Some((line, verdict, judged.cloned()));
        }
    }

    pub(super) fn show(&self, summary: &str) {
        summary.lines().for_each(|line| out(&one_row(line)));
        let Some((line, verdict, judged)) = &self.chosen else { return out(&self.lines) };
        out(line);
        let spare = if verdict.is_failure() { HINT_ROWS } else { 0 };
        let rows = screen::rows_left().unwrap_or_default().saturating_sub(spare);
        judged.iter().for_each(|judged| out(&details_within(judged, rows.max(1))));
    }
}
