//! What `bundle` and `snippet` say. It goes to stderr when stdout may carry the code.

use super::{case_line, count, details, err, out, paint, warning};
use crate::bundle::{Checked, Compiler};
use crate::judge::Verdict;
use crate::os::clipboard::Copied;
use crate::workspace::{OnlineJudge, Problem};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::Path;

fn describe(checked: &Checked) -> String {
    let with = |verdict| checked.cases.iter().filter(|it| it.1.verdict == verdict).count();
    let mut text = format!("{} bytes for {}", checked.bundle.text().len(), checked.judge);
    let Some(version) = &checked.compiler else { return text + ", not verified" };
    text += &format!(", compiled by rustc {version}");
    if with(Verdict::Accepted) > 0 {
        text += &format!(", {} passed", count(with(Verdict::Accepted), "case"));
    }
    if with(Verdict::Unjudged) > 0 {
        text += &format!(", {} unjudged", with(Verdict::Unjudged));
    }
    text
}

/// Every failed case, and the details of the first.
fn failed_cases(checked: &Checked) -> String {
    let failed = checked.cases.iter().filter(|(_, judged)| judged.verdict.is_failure());
    let entries = failed.enumerate().map(|(number, (name, judged))| {
        let line = case_line(name, judged.verdict, &judged.run.usage);
        if number == 0 { line + &details(judged) } else { line }
    });
    entries.collect()
}

pub(crate) fn summary(checked: &Checked) {
    checked.warnings().iter().for_each(|text| warning(text));
    err(&format!("{} {}\n", paint("bundled").green().bold(), describe(checked)));
}

pub(crate) fn failures(checked: &Checked) {
    checked.warnings().iter().for_each(|text| warning(text));
    err(&failed_cases(checked));
}

pub(crate) fn no_cases(problem: &Problem) {
    let folder = problem.cases_dir.display();
    warning(&format!("the bundle was not judged: {folder} has no case with an expected output"));
}

pub(crate) fn other_compiler(judge: &OnlineJudge, compiler: &Compiler, was_chosen: bool) {
    let OnlineJudge { name, rustc, .. } = judge;
    let used = &compiler.version;
    warning(&match was_chosen {
        true => format!("{name} has rustc {rustc}; checking with {used} instead"),
        false => format!(
            "{name} has rustc {rustc}, which is not installed; checking with {used} instead \
             (`rustup toolchain install {rustc}` adds it)"
        ),
    });
}

/// One problem of `--all`.
pub(crate) fn row(id: &str, result: &Result<Checked>) {
    let failed = paint("FAIL").red().bold();
    result.iter().flat_map(Checked::warnings).for_each(|text| warning(&format!("{id}: {text}")));
    out(&match result {
        Ok(checked) if checked.has_failures() => {
            format!("{failed} {id}\n{}", failed_cases(checked))
        }
        Ok(checked) => format!("{}   {id}: {}\n", paint("ok").green().bold(), describe(checked)),
        Err(error) => format!("{failed} {id}: {}\n", format!("{error:#}").trim_end()),
    });
}

pub(crate) fn total(problems: usize, failed: usize) {
    out(&format!("{}: {} passed, {failed} failed\n", count(problems, "bundle"), problems - failed));
}

pub(crate) fn written(path: &Path) {
    err(&format!("written to {}\n", path.display()));
}

pub(crate) fn copied(copied: Copied) -> Result<()> {
    match copied {
        Copied::ByProgram => err("copied to the clipboard\n"),
        Copied::AskTerminal { mut terminal, request } => {
            terminal.write_all(request.as_bytes()).context("cannot write to the terminal")?;
            err("sent to the terminal's clipboard; if pasting gives nothing, allow OSC 52 in the \
                 terminal or use -o FILE\n");
        }
    }
    Ok(())
}
