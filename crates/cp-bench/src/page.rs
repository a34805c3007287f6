//! Keeps the tables of `docs/performance.md`, which are the only store of results.

use crate::lab::{Lab, stdout_of};
use crate::sections::Section;
use crate::{chart, table};
use anyhow::{Context, Result};
use std::fs;
use std::ops::Range;
use std::process::Command;

/// Puts one row's `line` into the page, and draws the chart from what the page then holds.
pub fn record(lab: &Lab, section: &Section, name: &str, line: &str) -> Result<()> {
    let path = lab.root.join("docs/performance.md");
    let mut page = fs::read_to_string(&path)?;
    let place = block(&page, section.name)?;
    let names = section.jobs.iter().map(|job| job.name.as_str());
    let lines = merge(&page[place.clone()], names, name, line);
    page.replace_range(place, &format!("{}\n{lines}", table::header(section.columns)));
    page.replace_range(block(&page, "machine")?, &machine()?);

    let races = [&page[block(&page, "speed")?], &page[block(&page, "tools")?]];
    let chart = chart::draw(races.iter().flat_map(|table| table.lines()));
    fs::write(path.with_extension("svg"), chart)?;
    Ok(fs::write(path, page)?)
}

/// The lines of the rows `names`, in that order: `line` for `changed`, else what `old` has.
fn merge<'a>(old: &str, names: impl Iterator<Item = &'a str>, changed: &str, line: &str) -> String {
    let kept = |name| old.lines().find(|line| table::cells(line)[0] == name);
    let lines = names.filter_map(|name| if name == changed { Some(line) } else { kept(name) });
    lines.map(|line| line.to_owned() + "\n").collect()
}

/// Where the text between `<!-- name -->` and the next `<!-- end -->` is.
fn block(page: &str, name: &str) -> Result<Range<usize>> {
    let marker = format!("<!-- {name} -->\n");
    let start = page.find(&marker).with_context(|| format!("the page lacks {marker}"))?;
    let start = start + marker.len();
    let length = page[start..].find("<!-- end -->").context("the page lacks <!-- end -->")?;
    Ok(start..start + length)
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
    fn a_row_replaces_its_own_line_and_rows_that_are_gone_drop_out() {
        let old = "| Row | x |\n|---|---|\n| `b` | 1 |\n| `gone` | 2 |\n| `a` | 3 |\n";
        let merged = super::merge(old, ["a", "b", "unmeasured"].into_iter(), "b", "| `b` | 9 |");
        assert_eq!(merged, "| `a` | 3 |\n| `b` | 9 |\n");
    }
}
