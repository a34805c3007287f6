//! Running a program under limits. All that differs between operating systems is in `system.rs`.

mod system;

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::File;
use std::time::{Duration, Instant};
use std::{fmt, io};

pub(crate) use system::{END_OF_INPUT, TERMINAL_LINE, run, serve_if_launcher, stop_all};

/// The most bytes that a program may write to stdout, or to stderr.
pub(crate) const OUTPUT_LIMIT: u64 = 256 << 20;
/// How often a running program is measured. Its end is noticed at once.
const TICK: Duration = Duration::from_millis(10);

/// What to start.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Launch {
    /// The program, then its arguments.
    pub(crate) words: Vec<OsString>,
    /// Added to the environment.
    pub(crate) variables: Vec<(String, String)>,
    /// Without this a program starts a little sooner, but a peak of a few MiB may read too high.
    pub(crate) exact_memory: bool,
    /// The size of the stack, if it is not the memory limit.
    pub(crate) stack_mib: Option<u64>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Limits {
    /// Wall-clock time.
    pub(crate) time: Duration,
    /// Resident memory, and the size of the stack.
    pub(crate) memory_mib: u64,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Usage {
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    /// The peak of resident memory.
    pub(crate) memory_kib: u64,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    OverTime,
    OverMemory,
    OverOutput,
}

/// Completes "the program …".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            // Windows reports a crash as a status that is known by its hexadecimal form.
            Self::Exited(code @ ..0) => write!(f, "exited with code {code:#X}"),
            Self::Exited(code) => write!(f, "exited with code {code}"),
            Self::Signalled(6) => write!(f, "aborted (SIGABRT)"),
            Self::Signalled(8) => write!(f, "made an arithmetic error (SIGFPE)"),
            Self::Signalled(11) => write!(f, "made an invalid memory access (SIGSEGV)"),
            Self::Signalled(signal) => write!(f, "was ended by signal {signal}"),
            Self::OverTime => write!(f, "went over the time limit"),
            Self::OverMemory => write!(f, "went over the memory limit"),
            Self::OverOutput => write!(f, "printed over {} MiB", OUTPUT_LIMIT >> 20),
        }
    }
}

/// Holds a running program against its limits.
struct Meter {
    limits: Limits,
    start: Instant,
    /// Its stdout and stderr, with their sizes at the start.
    outputs: [(File, u64); 2],
}

impl Meter {
    fn start(limits: Limits, stdout: &File, stderr: &File) -> io::Result<Self> {
        let watch = |file: &File| file.try_clone().map(|copy| (copy, size(file)));
        Ok(Self { limits, outputs: [watch(stdout)?, watch(stderr)?], start: Instant::now() })
    }

    fn excess(&self, memory_kib: u64) -> Option<Ending> {
        if memory_kib > self.limits.memory_mib << 10 {
            Some(Ending::OverMemory)
        } else if self.outputs.iter().any(|(file, before)| size(file) > before + OUTPUT_LIMIT) {
            Some(Ending::OverOutput)
        } else {
            (self.start.elapsed() > self.limits.time).then_some(Ending::OverTime)
        }
    }

    fn usage(&self, ending: Ending, memory_kib: u64) -> Usage {
        let ending = self.excess(memory_kib).unwrap_or(ending);
        Usage { ending, time: self.start.elapsed(), memory_kib }
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// The reading and the writing end of a new pipe.
pub(crate) fn pipe() -> io::Result<(File, File)> {
    let (reader, writer) = io::pipe()?;
    Ok((system::duplicate(reader)?, system::duplicate(writer)?))
}

/// cpk's own stdin, stdout and stderr, to hand to a program.
pub(crate) fn own_streams() -> io::Result<[File; 3]> {
    use system::duplicate;
    Ok([duplicate(io::stdin())?, duplicate(io::stdout())?, duplicate(io::stderr())?])
}

/// The program and arguments that carry out `command`, through a shell only if it needs one.
pub(crate) fn command_words(command: &str) -> Vec<OsString> {
    let path = std::path::Path::new(command);
    if path.is_file() && path.components().count() > 1 {
        return vec![command.into()];
    }
    match system::plain_words(command) {
        Some(words) => words.into_iter().map(Into::into).collect(),
        None => system::SHELL.into_iter().chain([command]).map(Into::into).collect(),
    }
}
