//! The course and the result of `cpk test`, for people or as JSON.

use super::case::badge;
use super::{Progress, case_line, count, details, err, json, out, paint, some_of, warning};
use crate::judge::{Finding, Judged, Verdict};
use crate::workspace::{Case, CompileError};
use anyhow::{Result, anyhow};
use serde::Serialize;
use std::path::Path;

/// So many failures of one problem are shown in full, and the rest as one line each.
const DETAILED_FAILURES: usize = 5;

pub(crate) struct Report {
    as_json: bool,
    document: Document,
    progress: Option<Progress>,
    /// The problem under whose heading the last line stands, and its failures so far.
    section: (String, usize),
    /// What failed, by problem and name.
    failures: Vec<(String, String)>,
}

pub(crate) struct Tally {
    pub(crate) failed: usize,
    pub(crate) errors: usize,
}

#[derive(Default, Serialize)]
struct Document {
    passed: usize,
    failed: usize,
    unjudged: usize,
    cases: Vec<CaseEntry>,
    wrong: Vec<WrongEntry>,
    errors: Vec<String>,
}

#[derive(Serialize)]
struct CaseEntry {
    problem: String,
    name: String,
    verdict: Verdict,
    time_ms: u128,
    memory_kib: u64,
}

#[derive(Serialize)]
struct WrongEntry {
    problem: String,
    name: String,
    rejected: bool,
}

impl Report {
    pub(crate) fn new(as_json: bool) -> Self {
        let (document, section, failures) = Default::default();
        Self { as_json, document, progress: None, section, failures }
    }

    /// Starts the progress bar.
    pub(crate) fn expect(&mut self, findings: usize) {
        self.progress = Some(Progress::bar(findings));
    }

    pub(crate) fn finding(&mut self, problem: &str, finding: Result<Finding>) {
        match finding {
            Ok(Finding::Case { name, judged }) => self.case(problem, &name, &judged),
            Ok(Finding::WrongProgram { role, rejected_by }) => {
                let fate = rejected_by.map(|case| format!("is rejected by {case}"));
                self.wrong(problem, role, fate.ok_or("passes every case; add one that rejects it"));
            }
            Ok(Finding::WrongOutput { file, rejected }) => {
                let fate = rejected.then(|| "is rejected".into());
                self.wrong(problem, file, fate.ok_or("is accepted, but must be rejected"));
            }
            Err(error) => self.error(problem, &error),
        }
        self.progress.iter().for_each(Progress::step);
    }

    fn case(&mut self, problem: &str, name: &str, judged: &Judged) {
        let (verdict, usage) = (judged.verdict, &judged.run.usage);
        self.record(problem, name, verdict, usage.time.as_millis(), usage.memory_kib);
        self.print(problem, &case_line(name, verdict, usage));
        self.section.1 += usize::from(verdict.is_failure());
        let is_shown = verdict == Verdict::Unjudged || self.section.1 <= DETAILED_FAILURES;
        if is_shown && verdict != Verdict::Accepted && !self.as_json {
            self.print(problem, &details(judged));
        }
        if verdict.is_failure() {
            self.failures.push((problem.into(), name.into()));
        }
    }

    fn wrong(&mut self, problem: &str, name: String, fate: Result<String, &str>) {
        let line = match &fate {
            Ok(fate) => format!("  {}  {name} {fate}\n", paint("ok").green().bold()),
            Err(fate) => format!("  {} {name} {fate}\n", paint("BAD").red().bold()),
        };
        self.print(problem, &line);
        if fate.is_err() {
            self.document.failed += 1;
            self.failures.push((problem.into(), name.clone()));
        }
        self.document.wrong.push(WrongEntry {
            problem: problem.into(),
            name,
            rejected: fate.is_ok(),
        });
    }

    /// Each of `cases` gets `CE`; if there is none, the source file stands in for them.
    pub(crate) fn compile_error(&mut self, error: &CompileError, cases: &[Case]) {
        let (problem, file) = (&error.problem, format!("{}.rs", error.role));
        let names = cases.iter().map(|case| &case.name).chain(cases.is_empty().then_some(&file));
        names.for_each(|name| self.record(problem, name, Verdict::CompileError, 0, 0));
        self.failures.push((problem.clone(), file.clone()));
        self.print(
            problem,
            &format!("  {} {file} does not compile\n", badge(Verdict::CompileError)),
        );
        err(&format!("{}\n", error.messages.trim_end()));
    }

    /// An error for a problem that was asked for by name, and a warning for any other.
    pub(crate) fn nothing_to_judge(&mut self, problem: &str, dir: &Path, was_named: bool) {
        let cause =
            format!("no case in {} has both an input and an expected output", dir.display());
        if was_named {
            self.error(problem, &anyhow!(cause));
        } else {
            warning(&format!("{problem}: {cause}"));
        }
    }

    pub(crate) fn error(&mut self, problem: &str, error: &anyhow::Error) {
        let message = format!("{problem}: {error:#}");
        self.above_progress(|| super::error(&anyhow!(message.clone())));
        self.document.errors.push(message);
    }

    fn record(
        &mut self,
        problem: &str,
        name: &str,
        verdict: Verdict,
        time_ms: u128,
        memory_kib: u64,
    ) {
        *match verdict {
            Verdict::Accepted => &mut self.document.passed,
            Verdict::Unjudged => &mut self.document.unjudged,
            _ => &mut self.document.failed,
        } += 1;
        let (problem, name) = (problem.into(), name.into());
        self.document.cases.push(CaseEntry { problem, name, verdict, time_ms, memory_kib });
    }

    fn print(&mut self, problem: &str, text: &str) {
        let mut heading = String::new();
        if self.section.0 != problem {
            self.section = (problem.into(), 0);
            heading = format!("{}\n", paint(problem).bold());
        }
        if !self.as_json {
            self.above_progress(|| out(&(heading + text)));
        }
    }

    fn above_progress(&self, print: impl FnOnce()) {
        match &self.progress {
            Some(progress) => progress.above(print),
            None => print(),
        }
    }

    pub(crate) fn finish(mut self) -> Result<Tally> {
        self.progress = None;
        let Document { passed, failed, .. } = self.document;
        if passed + failed == 0 && self.document.errors.is_empty() {
            const CAUSE: &str = "no case was judged; a case is NAME.in beside NAME.out or \
                                 NAME.ans, or in/NAME.* beside out/NAME.*";
            super::error(&anyhow!(CAUSE));
            self.document.errors.push(CAUSE.into());
        }
        if self.as_json {
            json(&self.document)?;
        } else {
            out(&self.summary());
        }
        Ok(Tally { failed, errors: self.document.errors.len() })
    }

    fn summary(&self) -> String {
        let Document { passed, failed, unjudged, errors, cases, .. } = &self.document;
        if cases.is_empty() {
            return String::new();
        }
        let mut line = format!("{passed} passed, {failed} failed");
        if *unjudged > 0 {
            line += &format!(", {unjudged} unjudged");
        }
        if !errors.is_empty() {
            line += &format!(", {}", count(errors.len(), "error"));
        }
        let line = paint(line).bold();
        let is_one_problem = cases.iter().all(|case| case.problem == cases[0].problem);
        let failures = self.failures.iter().map(|(problem, name)| match is_one_problem {
            true => name.clone(),
            false => format!("{problem}/{name}"),
        });
        match (failed, &errors[..]) {
            (0, []) => format!("{}\n", line.green()),
            (0, _) => format!("{}\n", line.red()),
            _ => format!("{}: {}\n", line.red(), some_of(failures)),
        }
    }
}

/// One round of `--watch`, on a fresh screen. Its error is shown, and does not end the watch.
pub(crate) fn watched_run(as_json: bool, run: impl FnOnce() -> Result<()>) {
    let terminal = console::Term::stdout();
    if terminal.is_term() && !as_json {
        let _ = terminal.clear_screen();
    }
    if let Err(error) = run() {
        super::error(&error);
    }
    err(&format!("{}\n", paint("waiting for a save; Ctrl-C stops").dim()));
}
