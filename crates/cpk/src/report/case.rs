//! One judged case, for people.

use super::excerpt::{block, diff, last_lines};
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
    format!("  {} {}  {name}\n", badge(verdict), paint(cost(usage)).dim())
}

/// What there is to know about a case that was not accepted, cut to a screen.
pub(crate) fn details(judged: &Judged) -> String {
    if judged.verdict == Verdict::Accepted {
        return String::new();
    }
    // The case's files may have been changed or removed since.
    try_details(judged).unwrap_or_else(|error| format!("    {error:#}\n"))
}

fn try_details(Judged { input, run, rejection, .. }: &Judged) -> Result<String> {
    let mut text = block("input", input)?;
    text += &match rejection {
        Some(Rejection::Differs(difference)) => diff(difference)?,
        Some(Rejection::Reason(reason)) => {
            block("output", &run.stdout)? + &last_lines("rejected", reason)
        }
        None if run.failure().is_none() => block("output", &run.stdout)?,
        None if run.stdout.size()? == 0 => format!("    the program {}\n", run.usage.ending),
        None => block("output", &run.stdout)? + &format!("    the program {}\n", run.usage.ending),
    };
    let stderr = run.stderr.tail(1 << 16)?;
    if !stderr.trim().is_empty() {
        text += &last_lines("stderr", &stderr);
    }
    Ok(text)
}
