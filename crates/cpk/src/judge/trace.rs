//! Panics and backtraces, as a Rust program prints them.

use super::{Executable, Limits, Text};
use crate::files;
use anyhow::Result;
use std::path::Path;
use std::time::Duration;

/// A backtrace has at most 100 calls, which fit in this with long names too.
const TAIL: u64 = 1 << 18;
const PANICKED: &str = " panicked at ";
/// A short backtrace that reaches the start of its thread has fewer calls than this.
const MOST_CALLS: usize = 80;

pub(crate) struct Panic {
    /// Such as `src/main.rs:7:13`.
    pub(crate) place: String,
    pub(crate) message: String,
}

impl Panic {
    pub(super) fn in_stderr(stderr: &Text) -> Result<Option<Self>> {
        Ok(stderr.tail(TAIL)?.split_once(PANICKED).and_then(|(_, rest)| Self::parse(rest)))
    }

    /// A bundle has other places than its solution, and a message may hold random values.
    pub(super) fn is_like(&self, other: Option<&Self>) -> bool {
        other.is_some_and(|it| it.place == self.place || it.message == self.message)
    }

    /// `text` follows the words "panicked at".
    fn parse(text: &str) -> Option<Self> {
        let (place, message) = match text.strip_prefix('\'') {
            // Before Rust 1.73, the message came first.
            Some(quoted) => quoted.split_once("', ").map(|(message, place)| (place, message))?,
            None => text.split_once(":\n")?,
        };
        let first_line = |text: &str| text.lines().next().unwrap_or_default().to_owned();
        Some(Self { place: first_line(place), message: first_line(message) })
    }
}

/// Why a program printed its calls.
pub(super) enum Stop {
    Panic(Panic),
    Exit,
    Signal,
    Memory,
    Time,
}

pub(super) struct Trace {
    pub(super) stop: Stop,
    /// The place of each call, from the innermost outwards.
    pub(super) places: Vec<String>,
    /// Whether the outer calls are missing, because there are so many.
    pub(super) is_cut: bool,
}

impl Trace {
    /// `program`, set to print a trace when it panics. With the library `probe`, it also does when
    /// it ends in another way, has run for this `time`, or reaches the memory of its `limits`. Its
    /// stack stays that of these limits.
    pub(super) fn asked_of(
        program: &Executable,
        probe: Option<&Path>,
        time: Duration,
        limits: Limits,
    ) -> Executable {
        let mut variables = vec![("RUST_BACKTRACE", "1".into())];
        if let Some((file, folder)) = probe.zip(probe.and_then(Path::parent)) {
            // LD_PRELOAD cannot hold a path with a space.
            let others = std::env::var("LD_LIBRARY_PATH").map(|it| format!(":{it}"));
            variables.extend([
                ("LD_LIBRARY_PATH", format!("{}{}", folder.display(), others.unwrap_or_default())),
                ("LD_PRELOAD", files::name(file)),
                ("CPK_PROBE_MS", time.as_millis().to_string()),
                ("CPK_PROBE_KIB", (limits.memory_mib << 10).to_string()),
            ]);
        }
        program.with(|launch| {
            launch.stack_mib = Some(launch.stack_mib_under(limits));
            launch.variables.extend(variables.into_iter().map(|(name, it)| (name.into(), it)));
        })
    }

    /// The first one. Others follow from it, as when `main` unwraps the end of a thread.
    pub(super) fn in_stderr(stderr: &Text) -> Result<Option<Self>> {
        let words = stderr.tail(TAIL)?;
        Ok(words.split(PANICKED).nth(1).and_then(|text| {
            let panic = Panic::parse(text)?;
            let stop = match panic.message.strip_prefix("cpk probe: ") {
                None => Stop::Panic(panic),
                Some("exit") => Stop::Exit,
                Some("memory") => Stop::Memory,
                Some("time") => Stop::Time,
                Some(_) => Stop::Signal,
            };
            let lines = || text.lines().map(str::trim_start);
            let places = lines().filter_map(|it| it.strip_prefix("at ")).map(Into::into).collect();
            let numbers = lines().filter_map(|it| it.split_once(": ")?.0.parse::<usize>().ok());
            Some(Self { stop, places, is_cut: numbers.max() >= Some(MOST_CALLS) })
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_read_in_the_old_form_and_the_new() {
        for text in ["src/a b.rs:7:13:\nit's bad\nnote: x", "'it's bad', src/a b.rs:7:13\nnote: x"]
        {
            let Panic { place, message } = Panic::parse(text).unwrap();
            assert_eq!([place, message], ["src/a b.rs:7:13", "it's bad"]);
        }
    }
}
