//! Renews the figures in `docs/performance.md`. The page chooses its rows: to add one, add a line
//! with its name to its section's table.

use crate::lab::{Lab, stdout_of};
use crate::table::Outcome;
use anyhow::{Context, Result};
use std::fs;
use std::ops::Range;
use std::process::Command;

/// Puts one row's figures into the page, if the page has that row.
pub fn record(lab: &Lab, section: &str, name: &str, outcome: &Outcome) -> Result<()> {
    let path = lab.root.join("docs/performance.md");
    let mut page = fs::read_to_string(&path)?;
    let Some(place) = row(&page, section, name) else { return Ok(()) };
    let (_goal, figures) = outcome.cells.split_last().context("a row has no cells")?;
    page.replace_range(place, &format!("| `{name}` | {} |", figures.join(" | ")));
    let place = block(&page, "machine").context("the page lacks <!-- machine -->")?;
    page.replace_range(place, &machine()?);
    Ok(fs::write(path, page)?)
}

/// Where the line of the row `name` is, in the table of `section`.
fn row(page: &str, section: &str, name: &str) -> Option<Range<usize>> {
    let table = block(page, section)?;
    let start = table.start + page[table].find(&format!("| `{name}` |"))?;
    Some(start..start + page[start..].find('\n')?)
}

/// Where the text between `<!-- name -->` and the next `<!-- end -->` is.
fn block(page: &str, name: &str) -> Option<Range<usize>> {
    let marker = format!("<!-- {name} -->\n");
    let start = page.find(&marker)? + marker.len();
    Some(start..start + page[start..].find("<!-- end -->")?)
}

fn machine() -> Result<String> {
    use std::env::consts::{ARCH, OS};
    let cpus = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpus.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let model = model.map_or("an unnamed processor", |(_, model)| model);
    let cores = std::thread::available_parallelism()?;
    let compiler = stdout_of(Command::new("rustc").arg("--version"))?;
    let version = compiler.split(' ').nth(1).unwrap_or_default();
    Ok(format!("Measured on {model}, {cores} cores, {ARCH} {OS}, with rustc {version}.\n"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_row_is_found_by_its_whole_name_and_only_in_its_own_section() {
        let page = "<!-- speed -->\n| `ab` | 1 |\n| `a` | 2 |\n<!-- end -->\n\
                    <!-- tools -->\n| `b` | 3 |\n<!-- end -->\n";
        let line = |section, name| super::row(page, section, name).map(|place| &page[place]);
        assert_eq!(line("speed", "a"), Some("| `a` | 2 |"));
        assert_eq!(line("tools", "b"), Some("| `b` | 3 |"));
        assert_eq!((line("speed", "b"), line("growth", "a")), (None, None));
    }
}
