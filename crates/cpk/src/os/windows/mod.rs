//! Windows.

mod job;
mod stack;

pub(crate) use job::{release_helpers, stop_all};

use super::meter::{Meter, TICK};
use super::{Ending, Launch, Limits, USUAL_STACK_MIB, Usage};
use job::Job;
use std::fs::{File, Metadata};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::os::windows::io::AsHandle;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::SystemTime;

/// The keys that end typed input.
pub(crate) const END_OF_INPUT: &str = "Ctrl-Z and Enter";
/// A terminal drops what is typed or pasted beyond this many bytes of a line.
pub(crate) const TERMINAL_LINE: usize = 4095;

const SHELL: [&str; 2] = ["cmd", "/C"];

/// The words of `command`, unless it needs a shell.
pub(super) fn plain_words(command: &str) -> Option<Vec<String>> {
    split_words(command).filter(|_| !command.contains(|c| "|&<>^%".contains(c)))
}

/// On Windows only double quotes are special.
pub(crate) fn split_words(command: &str) -> Option<Vec<String>> {
    let mut quoted = false;
    let words = command.split(|c: char| {
        quoted ^= c == '"';
        c.is_whitespace() && !quoted
    });
    Some(words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect())
}

/// The words that have a shell carry out `command`. Arguments go to the end of its line.
pub(super) fn shell_words(command: &str, _takes_arguments: bool) -> Vec<String> {
    SHELL.into_iter().chain([command]).map(Into::into).collect()
}

pub(super) fn duplicate(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Starts a copy of cpk.
pub(crate) fn own_command() -> io::Result<Command> {
    std::env::current_exe().map(Command::new)
}

/// Has what `debugger` starts get a stack of this size. Returns the file that it is to start.
pub(super) fn with_stack(_debugger: &mut Command, program: &Path, mib: u64) -> io::Result<PathBuf> {
    stack::copy_with_stack(program, mib)
}

/// Leaves Ctrl-C to the program that has the console.
pub(super) fn ignore_ctrl_c() {
    // SAFETY: the call takes no pointer, and may be given no handler.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(None, 1) };
}

/// Windows needs no helpers.
pub(crate) fn serve_if_helper() {}

/// The main thread has only 1 MiB here, which is too little to read deeply nested code.
pub(crate) fn with_usual_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let thread = thread::Builder::new().stack_size((USUAL_STACK_MIB << 20) as usize).spawn(work);
    let result = thread.expect("Windows can start a thread").join();
    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Has `handler` called on a thread of its own after Ctrl-C.
pub(crate) fn on_interrupt(handler: fn()) {
    // Without the handler, programs still end with cpk, and only temporary files stay behind.
    let _ = ctrlc::set_handler(handler);
}

/// Runs a program to its end with these as stdin, stdout and stderr. Nothing outlives it.
pub(crate) fn run(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
    let [stdin, stdout, stderr] = streams;
    let (mut command, job) = (command(launch, limits)?, Job::new()?);
    let meter = Meter::start(launch, limits, &stdout, &stderr)?;
    let mut child = job::spawn(command.stdin(stdin).stdout(stdout).stderr(stderr), Some(&job))?;
    // Windows scans a new file before it starts it, which is not the program's time.
    let meter = meter.restarted();
    drop(command);
    let mut peak_kib = 0;
    let usage = loop {
        job::wait_for_end(&child, TICK.as_millis() as u32);
        let status = child.try_wait()?;
        peak_kib = peak_kib.max(job.peak_kib()).max(job::peak_kib(&child));
        let ending = status.map(|status| Ending::Exited(status.code().unwrap_or(-1)));
        if let Some(ending) = ending.or_else(|| meter.excess(peak_kib)) {
            break meter.usage(ending, peak_kib);
        }
    };
    job.stop();
    job::wait_if_stopped();
    Ok(usage)
}

fn command(launch: &Launch, limits: Limits) -> io::Result<Command> {
    let words = &launch.words[..];
    let mut command = match launch.is_own_build {
        true => launch
            .command(stack::copy_with_stack(words[0].as_ref(), launch.stack_mib_under(limits))?),
        false => launch.command(&words[0]),
    };
    match words {
        // cmd has its own rules for quotes: with /S it drops the outer pair and keeps the rest.
        [shell, flag, line, paths @ ..] if shell == SHELL[0] && flag == SHELL[1] => {
            let paths: String = paths.iter().map(|it| quoted(&it.to_string_lossy())).collect();
            command.raw_arg(format!("/S /C \"{}{paths}\"", line.display()))
        }
        _ => command.args(&words[1..]),
    };
    Ok(command)
}

/// A path as one more argument. Backslashes before a quote escape it, unless they are doubled.
fn quoted(path: &str) -> String {
    format!(" \"{path}{}\"", &path[path.trim_end_matches('\\').len()..])
}

/// [`Command::output`], for a tool that must not outlive cpk.
pub(crate) fn output(tool: &mut Command) -> io::Result<Output> {
    tool.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let output = job::spawn(tool, None)?.wait_with_output();
    job::wait_if_stopped();
    output
}

/// Waits until no other process holds the lock of `folder`. It lasts as long as the file.
pub(crate) fn lock_folder(folder: &Path) -> io::Result<File> {
    // Windows locks only files.
    let name = BuildHasherDefault::<DefaultHasher>::new().hash_one(folder.canonicalize()?);
    let lock = File::create(std::env::temp_dir().join(format!("cpk-{name:016x}.lock")))?;
    lock.lock()?;
    Ok(lock)
}

/// When a file was last written.
pub(crate) fn changed_at(file: &Metadata) -> SystemTime {
    file.modified().unwrap_or(SystemTime::UNIX_EPOCH)
}

/// Stable Rust cannot tell.
pub(crate) fn has_hard_links(_file: &Metadata) -> bool {
    false
}

/// A new file inherits its folder's rights.
pub(crate) fn copy_owner(_old: &Metadata, _new: &File) {}

/// Not known.
pub(crate) fn is_stdout_full() -> bool {
    false
}
