//! What `cpk find` shows.

use super::excerpt::visible;
use super::hints::hint;
use super::screen::one_row;
use super::{err, out, paint};
use crate::find::{Index, Item, Task, plain};
use std::collections::HashSet;

/// So many items are listed below the best one.
const MOST_OTHERS: usize = 6;

/// The `best` item in full, and a line for each of the `others`.
pub(crate) fn results(index: &Index, best: &Item, others: &[&Item]) {
    let mut text = format!("{}\n", paint(&best.path).green().bold());
    text.extend(
        (!best.signature.is_empty()).then(|| format!("  {}\n", paint(&best.signature).bold())),
    );
    text += &docs(&best.docs);
    // A method's cost and its example are often in the docs of its type.
    if let Some(owner) =
        index.owner(best).filter(|_| !best.docs.contains("```") || !best.docs.contains("O("))
    {
        text += &format!("\n  {}\n{}", paint(&owner.signature).bold(), docs(&owner.docs));
    }
    let members =
        index.members(best).map(|it| format!("  {}\n", it.signature.trim_start_matches("pub ")));
    text += &section(members.collect());
    text += &section(best.tasks.iter().map(task).collect());

    // An item of another library is no more than its row, which is shown once.
    let mut rows = HashSet::<_>::from_iter(best.tasks.iter().map(|task| &task.text));
    let others = others.iter().filter(|it| it.owner() != Some(&best.path));
    let others = others.filter(|it| !it.signature.is_empty() || rows.insert(&it.tasks[0].text));
    let lines = others.take(MOST_OTHERS).map(|it| {
        let about = it.tasks.first().map_or_else(|| plain(&it.summary()), |task| task.text.clone());
        one_row(&format!(
            "{}  {}",
            paint(it.path.trim_start_matches("cp_kit::")).green(),
            visible(&about)
        ))
    });
    out(&(text + &section(lines.collect())));
}

fn section(text: String) -> String {
    if text.is_empty() { text } else { format!("\n{text}") }
}

fn task(Task { text, answer, cost }: &Task) -> String {
    let cost = cost.iter().filter(|it| !it.is_empty()).map(|it| format!("; {it}"));
    format!("  {text}\n    {} {answer}{}\n", paint("use").dim(), cost.collect::<String>())
}

/// A doc comment as rustdoc would show it: examples lose their fences and their hidden lines.
fn docs(markdown: &str) -> String {
    let (mut text, mut is_code) = (String::new(), false);
    for line in markdown.trim_end().lines() {
        let is_fence = line.starts_with("```");
        is_code ^= is_fence;
        text += &match line.strip_prefix("# ") {
            _ if is_fence => continue,
            Some(_) if is_code => continue,
            Some(heading) => format!("  {}\n", paint(heading).bold()),
            None if line.is_empty() => "\n".into(),
            None if is_code => format!("      {}\n", paint(visible(line)).cyan()),
            None => format!("  {}\n", visible(&plain(line))),
        };
    }
    text
}

/// What `name` may be meant to be, unless it is an item's.
pub(crate) fn suggestion(index: &Index, name: &str) {
    let is_it = |path: &str| path == name || path.ends_with(&format!("::{name}"));
    let mut paths = index.items.iter().filter(|it| !it.is_member).map(|it| &it.path);
    if paths.any(|path| is_it(path)) {
        return;
    }
    let last = name.rsplit("::").next().unwrap_or(name);
    if let Some(best) = index.search(last).first() {
        let path = best.owner().unwrap_or(&best.path).trim_start_matches("cp_kit::");
        err(&hint(&format!("for `{name}`, try `{path}`; `cpk find WORDS` shows more")));
    }
}
