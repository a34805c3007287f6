//! Results as lines of a Markdown table.

use crate::lab::Usage;

/// A row's cells, between its name and its result.
pub struct Outcome {
    pub cells: Vec<String>,
    pub met: bool,
}

pub fn header(columns: &[&str]) -> String {
    format!("| Row | {} | Goal met |\n{}|", columns.join(" | "), "|---".repeat(columns.len() + 2))
}

pub fn line(name: &str, outcome: &Outcome) -> String {
    let result = if outcome.met { "yes" } else { "**missed**" };
    format!("| `{name}` | {} | {result} |", outcome.cells.join(" | "))
}

/// About three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    if seconds < 1.0 { figure(seconds * 1e3) + " ms" } else { figure(seconds) + " s" }
}

pub fn cpu_and_memory(usage: Usage) -> String {
    format!("{}, {:.1} MiB", time(usage.cpu), usage.memory)
}
