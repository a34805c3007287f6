//! The table of problems.

use super::excerpt::visible;
use super::{err, out, paint};
use crate::workspace::{Metadata, Problem};
use console::{Alignment, measure_text_width, pad_str};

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
}

impl Row {
    pub(crate) fn new(problem: Problem, cases: usize, modules: Vec<String>) -> Self {
        let Metadata { title, url, judge, time_limit_ms, memory_limit_mib, .. } = problem.metadata;
        Self { id: problem.id, title, url, judge, time_limit_ms, memory_limit_mib, cases, modules }
    }

    fn cells(&self) -> [String; 5] {
        let text = |text: &Option<String>| text.as_deref().map_or("-".into(), visible);
        let (cases, modules) = (format!("{:5}", self.cases), self.modules.join(", "));
        [self.id.clone(), text(&self.title), text(&self.judge), cases, modules]
    }
}

pub(crate) fn table(rows: &[Row]) {
    if rows.is_empty() {
        return err("no problems yet; `cpk new ID` starts one\n");
    }
    let heads = ["ID", "TITLE", "JUDGE", "CASES", "KIT"].map(|head| paint(head).bold().to_string());
    let lines: Vec<_> = [heads].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let widest = |column: usize| lines.iter().map(|line| measure_text_width(&line[column])).max();
    let widths: [usize; 5] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    for line in &lines {
        let cells = line.iter().zip(widths);
        let cells = cells.map(|(cell, width)| pad_str(cell, width, Alignment::Left, None));
        out(&format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end()));
    }
}
