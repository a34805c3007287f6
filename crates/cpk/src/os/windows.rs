//! Windows. Each program and tool runs in a job object, which Windows ends when its handle is
//! closed, also by the end of cpk.

use super::meter::{Meter, TICK};
use super::{Ending, Launch, Limits, Usage};
use std::fs::{File, Metadata};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::ptr::null;
use std::time::SystemTime;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::WaitForSingleObject;

/// The keys that end typed input.
pub(crate) const END_OF_INPUT: &str = "Ctrl-Z and Enter";
/// A terminal drops what is typed or pasted beyond this many bytes of a line.
pub(crate) const TERMINAL_LINE: usize = 4095;

const SHELL: [&str; 2] = ["cmd", "/C"];

pub(super) fn plain_words(command: &str) -> Option<Vec<String>> {
    if command.contains(|c| "|&<>^%".contains(c)) {
        return None;
    }
    // On Windows only double quotes are special.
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

/// Windows needs no helpers.
pub(crate) fn serve_if_helper() {}

/// Has `handler` called on a thread of its own after Ctrl-C.
pub(crate) fn on_interrupt(handler: fn()) {
    // Without the handler, programs still end with cpk, and only temporary files stay behind.
    let _ = ctrlc::set_handler(handler);
}

/// The end of cpk closes every job.
pub(crate) fn stop_all() {}

/// Runs a program to its end with these as stdin, stdout and stderr. Nothing outlives it.
pub(crate) fn run(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
    let [stdin, stdout, stderr] = streams;
    let words = &launch.words[..];
    let mut command = launch.command();
    match words {
        // cmd has its own rules for quotes: with /S it drops the outer pair and keeps the rest.
        [shell, flag, line, paths @ ..] if shell == SHELL[0] && flag == SHELL[1] => {
            let paths: String = paths.iter().map(|it| format!(" \"{}\"", it.display())).collect();
            command.raw_arg(format!("/S /C \"{}{paths}\"", line.display()))
        }
        _ => command.args(&words[1..]),
    };
    let job = new_job()?;
    let meter = Meter::start(launch, limits, &stdout, &stderr)?;
    let mut child = command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?;
    drop(command);
    assign(&job, &child);
    loop {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(child.as_raw_handle(), TICK.as_millis() as u32) };
        if let Some(status) = child.try_wait()? {
            let ending = Ending::Exited(status.code().unwrap_or(-1));
            return Ok(meter.usage(ending, peak_kib(&child)));
        }
        if meter.excess(peak_kib(&child)).is_some() {
            child.kill()?;
        }
    }
}

/// [`Command::output`], for a tool that must not outlive cpk.
pub(crate) fn output(tool: &mut Command) -> io::Result<Output> {
    let job = new_job()?;
    let child = tool.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    assign(&job, &child);
    // A server that the tool started, such as a compiler's cache, lives until cpk ends.
    std::mem::forget(job);
    child.wait_with_output()
}

fn assign(job: &OwnedHandle, child: &Child) {
    // SAFETY: both handles are open. The call fails if the program has ended already.
    unsafe { jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
}

fn new_job() -> io::Result<OwnedHandle> {
    let mut settings = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    settings.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: both arguments of the first call may be null; the new handle has no other owner;
    // the settings are of the named class and size.
    unsafe {
        let handle = jobs::CreateJobObjectW(null(), null());
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(handle);
        let class = jobs::JobObjectExtendedLimitInformation;
        let size = size_of_val(&settings) as u32;
        match jobs::SetInformationJobObject(handle, class, (&raw const settings).cast(), size) {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(job),
        }
    }
}

fn peak_kib(child: &Child) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to a live local of that size.
    unsafe { GetProcessMemoryInfo(child.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64 >> 10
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
