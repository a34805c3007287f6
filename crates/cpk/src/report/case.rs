//! One judged case, for people.

use super::excerpt::{block, diff, end_of, last_lines, visible};
use super::paint;
use crate::judge::{Judged, Rejection, Usage, Verdict};
use anyhow::Result;

/// The verdict in its colour, padded to a column.
pub(super) fn badge(verdict: Verdict) -> String {
    let text = paint(format!("{verdict:3}")).bold();
    match verdict {
        Verdict::Accepted => text.green(),
        Verdict::Unjudged => text.yellow(),
        _ => text.red(),
    }
    .to_string()
}

pub(super) fn cost(usage: &Usage) -> String {
    format!("{:5} ms {:6.1} MiB", usage.time.as_millis(), usage.memory_kib as f64 / 1024.0)
}

/// A line with the verdict, time, memory and name.
pub(crate) fn case_line(name: &str, verdict: Verdict, usage: &Usage) -> String {
    format!("  {} {}  {}\n", badge(verdict), paint(cost(usage)).dim(), visible(name))
}

/// What there is to know about a case that was not accepted, cut to a screen.
pub(crate) fn details(judged: &Judged) -> String {
    if judged.verdict == Verdict::Accepted {
        return String::new();
    }
    // The case's files may have been changed or removed since.
    try_details(judged).unwrap_or_else(|error| format!("    {error:#}\n"))
}

fn try_details(Judged { input, run, rejection, transcript, .. }: &Judged) -> Result<String> {
    let mut text = block("input", input)?;
    text += &match (rejection, transcript) {
        (Some(Rejection::Differs(difference)), _) => diff(difference)?,
        (_, Some(transcript)) => end_of("conversation", transcript)?,
        _ if run.stdout.size()? == 0 && run.failure().is_some() => String::new(),
        (Some(Rejection::MissingFile(_)), _) => block("stdout", &run.stdout)?,
        _ => block("output", &run.stdout)?,
    };
    text += &match rejection {
        Some(Rejection::Reason(reason)) => last_lines("rejected", reason),
        Some(Rejection::MissingFile(name)) => format!("    the program did not write {name}\n"),
        None if run.failure().is_some() => format!("    the program {}\n", run.usage.ending),
        Some(Rejection::Differs(_)) | None => String::new(),
    };
    let stderr = run.stderr.tail(1 << 16)?;
    if !stderr.trim().is_empty() {
        text += &last_lines("stderr", &stderr);
    }
    Ok(text)
}
