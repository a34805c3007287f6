//! The table of problems.

use super::excerpt::visible;
use super::{err, out, paint};
use crate::workspace::{LastResult, Metadata, Problem};
use console::{Alignment, measure_text_width, pad_str};
use indicatif::HumanDuration;
use std::time::{Duration, SystemTime};

const COLUMNS: usize = 7;

#[derive(serde::Serialize)]
pub(crate) struct Row {
    id: String,
    title: Option<String>,
    url: Option<String>,
    judge: Option<String>,
    time_limit_ms: u64,
    memory_limit_mib: u64,
    cases: usize,
    modules: Vec<String>,
    untouched: bool,
    /// In seconds since 1970.
    edited: Option<u64>,
    result: Option<ResultEntry>,
}

#[derive(serde::Serialize)]
struct ResultEntry {
    verdict: String,
    passed: usize,
    cases: usize,
    old: bool,
}

impl Row {
    pub(crate) fn new(
        problem: Problem,
        cases: usize,
        modules: Vec<String>,
        untouched: bool,
    ) -> Self {
        let Metadata { title, url, judge, time_limit_ms, memory_limit_mib, .. } = problem.metadata;
        let (id, edited, result) = (problem.id, None, None);
        Self {
            id,
            title,
            url,
            judge,
            time_limit_ms,
            memory_limit_mib,
            cases,
            modules,
            untouched,
            edited,
            result,
        }
    }

    /// `saved` is when the solution was.
    pub(crate) fn with_history(self, saved: Option<SystemTime>, last: Option<LastResult>) -> Self {
        let result = last.map(|LastResult { verdict, passed, cases, start }| ResultEntry {
            verdict,
            passed,
            cases,
            old: saved > Some(start),
        });
        Self { edited: saved.and_then(seconds), result, ..self }
    }

    /// `text` is in lower case.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        let mut texts = self.title.iter().chain(&self.judge).chain(&self.modules);
        texts.any(|it| it.to_lowercase().contains(text))
    }

    fn cells(&self) -> [String; COLUMNS] {
        let text = |text: &Option<String>| text.as_deref().map_or("-".into(), visible);
        let (cases, modules) = (format!("{:5}", self.cases), self.modules.join(", "));
        let result = self.result.as_ref().filter(|_| !self.untouched).map(ResultEntry::cell);
        let edited = if self.untouched { Some("untouched".into()) } else { self.edited.map(age) };
        let result = result.unwrap_or("-".into());
        [
            self.id.clone(),
            text(&self.title),
            text(&self.judge),
            cases,
            result,
            text(&edited),
            modules,
        ]
    }
}

impl ResultEntry {
    fn cell(&self) -> String {
        let Self { verdict, passed, cases, old } = self;
        let text = format!("{} {passed}/{cases}", visible(verdict));
        match (old, &**verdict) {
            (true, _) => paint(text + " old").dim(),
            (_, "AC") => paint(text).green(),
            (_, "UNJUDGED") => paint(text).yellow(),
            _ => paint(text).red(),
        }
        .to_string()
    }
}

fn seconds(time: SystemTime) -> Option<u64> {
    Some(time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs())
}

/// Such as "5m ago".
fn age(then: u64) -> String {
    let now = seconds(SystemTime::now()).unwrap_or(then);
    format!("{:#} ago", HumanDuration(Duration::from_secs(now.saturating_sub(then))))
}

pub(crate) fn table(rows: &[Row], filter: Option<&str>) {
    if rows.is_empty() {
        let none = filter.map(|filter| format!("no problem matches {filter:?}\n"));
        return err(&none.unwrap_or("no problems yet; `cpk new ID` starts one\n".into()));
    }
    let heads = ["ID", "TITLE", "JUDGE", "CASES", "RESULT", "EDITED", "KIT"];
    let heads = heads.map(|head| paint(head).bold().to_string());
    let lines: Vec<_> = [heads].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let widest = |column: usize| lines.iter().map(|line| measure_text_width(&line[column])).max();
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    for line in &lines {
        let cells = line.iter().zip(widths);
        let cells = cells.map(|(cell, width)| pad_str(cell, width, Alignment::Left, None));
        out(&format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end()));
    }
}
