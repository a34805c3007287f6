//! What `bundle` and `snippet` say. It goes to stderr when stdout may carry the code.

use super::{case_line, count, details, err, out, paint, warning};
use crate::bundle::{Bundle, Compiler, Copied};
use crate::judge::{Judged, Verdict};
use crate::workspace::{OnlineJudge, Problem};
use anyhow::Result;
use std::path::Path;

/// How far a bundle was checked, and with what result.
pub(crate) struct Checked {
    judge: String,
    bytes: usize,
    /// The version that compiled it.
    pub(crate) compiler: Option<String>,
    /// By name.
    pub(crate) cases: Vec<(String, Judged)>,
}

impl Checked {
    pub(crate) fn unverified(bundle: &Bundle, judge: &OnlineJudge) -> Self {
        Self {
            judge: judge.name.clone(),
            bytes: bundle.text().len(),
            compiler: None,
            cases: Vec::new(),
        }
    }

    pub(crate) fn has_failures(&self) -> bool {
        self.cases.iter().any(|(_, judged)| judged.verdict.is_failure())
    }

    pub(crate) fn was_only_compiled(&self) -> bool {
        self.compiler.is_some() && self.cases.iter().all(|it| it.1.verdict == Verdict::Unjudged)
    }

    fn describe(&self) -> String {
        let with = |verdict| self.cases.iter().filter(|it| it.1.verdict == verdict).count();
        let mut text = format!("{} bytes for {}", self.bytes, self.judge);
        let Some(version) = &self.compiler else { return text + ", not verified" };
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
    fn failed_cases(&self) -> String {
        let failed = self.cases.iter().filter(|(_, judged)| judged.verdict.is_failure());
        let entries = failed.enumerate().map(|(number, (name, judged))| {
            let line = case_line(name, judged.verdict, &judged.run.usage);
            if number == 0 { line + &details(judged) } else { line }
        });
        entries.collect()
    }
}

pub(crate) fn summary(checked: &Checked) {
    err(&format!("{} {}\n", paint("bundled").green().bold(), checked.describe()));
}

pub(crate) fn failures(checked: &Checked) {
    err(&checked.failed_cases());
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
    out(&match result {
        Ok(checked) if checked.has_failures() => {
            format!("{failed} {id}\n{}", checked.failed_cases())
        }
        Ok(checked) => format!("{}   {id}: {}\n", paint("ok").green().bold(), checked.describe()),
        Err(error) => format!("{failed} {id}: {}\n", format!("{error:#}").trim_end()),
    });
}

pub(crate) fn total(problems: usize, failed: usize) {
    out(&format!("{}: {} passed, {failed} failed\n", count(problems, "bundle"), problems - failed));
}

pub(crate) fn written(path: &Path) {
    err(&format!("written to {}\n", path.display()));
}

pub(crate) fn copied(copied: &Copied) {
    err(match copied {
        Copied::ByProgram => "copied to the clipboard\n",
        Copied::ByTerminal => {
            "sent to the terminal's clipboard; if pasting gives nothing, allow OSC 52 in the terminal or use -o FILE\n"
        }
    });
}
