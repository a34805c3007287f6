//! The errors of one compile.

use crate::files;
use anyhow::{Result, bail};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

/// The errors for an import, a path and an `extern crate` that lead nowhere.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];

#[derive(Debug, Default)]
pub(crate) struct Diagnostics {
    pub(crate) errors: Vec<Diagnostic>,
    /// The output that was not a diagnostic, such as the words of a crash.
    pub(crate) rest: String,
}

pub(crate) fn code(error: &Diagnostic) -> Option<&str> {
    error.code.as_ref().map(|code| code.code.as_str())
}

/// `span`, and then the calls of the macros that it is in, from the innermost outwards.
pub(crate) fn with_calls(span: &DiagnosticSpan) -> impl Iterator<Item = &DiagnosticSpan> {
    std::iter::successors(Some(span), |it| Some(&it.expansion.as_ref()?.span))
}

/// The name of the file and the line that it is about, such as `main.rs:7`. For a library's macro
/// it is the line of the call.
pub(super) fn place(said: &Diagnostic) -> Option<String> {
    let span = with_calls(said.spans.iter().find(|it| it.is_primary)?).last()?;
    Some(format!("{}:{}", files::name(span.file_name.as_ref()), span.line_start))
}

impl Diagnostics {
    /// Reads the output of `--error-format=json`.
    pub(super) fn read(output: &str) -> Self {
        let mut all = Self::default();
        for line in output.lines() {
            match serde_json::from_str::<Diagnostic>(line) {
                Ok(said) if matches!(said.level, DiagnosticLevel::Error | DiagnosticLevel::Ice) => {
                    all.errors.push(said)
                }
                Ok(_) => {}
                Err(_) => all.rest += &format!("{line}\n"),
            }
        }
        all
    }

    /// All of it, as the compiler shows it.
    pub(crate) fn text(&self) -> String {
        let errors = self.errors.iter().filter_map(|error| error.rendered.as_deref());
        errors.chain([&*self.rest]).collect()
    }

    /// The errors, without the compiler's closing remarks.
    pub(crate) fn faults(&self) -> Vec<&Diagnostic> {
        let is_remark = |it: &Diagnostic| {
            it.level == DiagnosticLevel::FailureNote || it.message.starts_with("aborting due to")
        };
        self.errors.iter().filter(|it| !is_remark(it)).collect()
    }

    /// The first error as the compiler shows it, and a line on the others.
    pub(crate) fn brief(&self) -> String {
        let faults = self.faults();
        let Some((first, others)) = faults.split_first() else { return self.text() };
        let first = first.rendered.as_deref().unwrap_or_default().trim_end();
        format!("{first}\n{}{}", more_errors(others.iter().map(|it| place(it))), self.rest)
    }

    /// The errors for names that lead nowhere.
    pub(crate) fn unresolved(&self) -> impl Iterator<Item = &Diagnostic> {
        self.errors.iter().filter(|it| code(it).is_some_and(|it| UNRESOLVED.contains(&it)))
    }

    /// Whether an unresolved name is that of this crate.
    pub(crate) fn misses(&self, name: &str) -> bool {
        let mut quoted = self.unresolved().flat_map(|it| it.message.split('`').skip(1).step_by(2));
        quoted.any(|path| path.split("::").any(|it| it == name))
    }

    /// Fails if the compile failed for a reason that lies outside the code. rustc and cargo have no
    /// codes for these: they pass on the words of the system or the linker.
    pub(super) fn rule_out_machine_trouble(&self) -> Result<()> {
        const SIGNS: [&str; 7] = [
            "(os error ",
            "No space left on device",
            "Disk quota exceeded",
            "File too large",
            "terminated with signal",
            "SIGKILL",
            "SIGXFSZ",
        ];
        let placeless = self.errors.iter().filter(|error| error.spans.is_empty());
        let mut texts = placeless.filter_map(|it| it.rendered.as_deref()).chain([&*self.rest]);
        match texts.find(|text| SIGNS.iter().any(|sign| text.contains(sign))) {
            Some(text) => {
                bail!("the build failed, and not because of the code\n{}", text.trim_end())
            }
            None => Ok(()),
        }
    }
}

/// A line that counts errors, given the place of each. Nothing if there is none.
pub(crate) fn more_errors(places: impl ExactSizeIterator<Item = Option<String>>) -> String {
    const MOST_PLACES: usize = 4;
    let count = places.len();
    let mut places: Vec<_> = places.flatten().collect();
    places.dedup();
    let more = if places.len() > MOST_PLACES { ", …" } else { "" };
    places.truncate(MOST_PLACES);
    let at = if places.is_empty() { String::new() } else { format!(", at {}", places.join(", ")) };
    match count {
        0 => String::new(),
        1 => format!("and 1 more error{at}\n"),
        _ => format!("and {count} more errors{at}{more}\n"),
    }
}
