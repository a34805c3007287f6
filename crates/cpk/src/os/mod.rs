//! What differs between operating systems; above all, running a program under limits.

pub(crate) mod clipboard;
pub(crate) mod debugger;
pub(crate) mod desktop;
mod meter;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

use serde::{Deserialize, Serialize};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

pub(crate) use system::{END_OF_INPUT, TERMINAL_LINE, on_interrupt, serve_if_helper, stop_all};
pub(crate) use system::{changed_at, copy_owner, has_hard_links, is_stdout_full, lock_folder};
pub(crate) use system::{output, own_command, release_helpers, run, split_words, with_usual_stack};

/// The most bytes that a program may write to stdout, or to stderr.
pub(crate) const OUTPUT_LIMIT: u64 = 256 << 20;
/// The stack of a main thread on Linux and macOS.
const USUAL_STACK_MIB: u64 = 8;
/// No judge sets these, and each changes the memory that a Rust program takes or may take.
const UNSET: [&str; 3] = ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"];

/// What to start.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Launch {
    /// The program, then its arguments.
    pub(crate) words: Vec<OsString>,
    /// Whether cpk built the program, and keeps it in a temporary folder. On Windows, only such a
    /// program gets its stack size from cpk.
    pub(crate) is_own_build: bool,
    /// Added to the environment.
    pub(crate) variables: Vec<(String, String)>,
    /// Without this a program starts a little sooner, but a peak of a few MiB may read too high.
    pub(crate) exact_memory: bool,
    /// The size of the stack, if it is not the memory limit.
    pub(crate) stack_mib: Option<u64>,
    /// Where it runs, if not in cpk's own folder.
    pub(crate) folder: Option<OsString>,
    /// A file that it may write, and that is held to the limit of its stdout.
    pub(crate) output_file: Option<OsString>,
}

impl Launch {
    pub(crate) fn stack_mib_under(&self, limits: Limits) -> u64 {
        self.stack_mib.unwrap_or(limits.memory_mib.max(USUAL_STACK_MIB))
    }

    /// Starts `program` without the arguments, which the systems pass differently.
    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        UNSET.iter().for_each(|name| _ = command.env_remove(name));
        command.envs(self.variables.iter().cloned());
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        command
    }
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
            Self::Exited(code @ ..0) => match code as u32 {
                0xC000_0005 => write!(f, "made an invalid memory access ({code:#X})"),
                0xC000_0094 => write!(f, "divided by zero ({code:#X})"),
                0xC000_00FD => write!(f, "overflowed its stack ({code:#X})"),
                0xC000_0409 => write!(f, "aborted ({code:#X})"),
                _ => write!(f, "exited with code {code:#X}"),
            },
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

/// The program and arguments that carry out `command` as it was typed in `folder`, through a shell
/// only if it needs one. If it `takes_arguments`, more words may be added.
pub(crate) fn command_words(command: &str, folder: &Path, takes_arguments: bool) -> Vec<OsString> {
    let is_path = |word: &str| Path::new(word).components().count() > 1;
    let is_one_file = is_path(command) && folder.join(command).is_file();
    let words = if is_one_file { Some(vec![command.into()]) } else { system::plain_words(command) };
    let words = words.unwrap_or_else(|| system::shell_words(command, takes_arguments));
    // Systems differ in whether a program's path starts at the parent's folder or the child's.
    let resolve = |(index, word): (usize, String)| match index == 0 && is_path(&word) {
        true => folder.join(word).into(),
        false => word.into(),
    };
    words.into_iter().enumerate().map(resolve).collect()
}
