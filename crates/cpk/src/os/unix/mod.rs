//! Linux and macOS.

mod launcher;
mod processes;
mod signals;
mod supervise;
mod tools;

pub(crate) use launcher::run;
pub(crate) use shlex::split as split_words;
pub(super) use signals::ignore_ctrl_c;
pub(crate) use signals::on_interrupt;
pub(crate) use tools::{output, release_helpers};

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, fchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

/// The keys that end typed input.
pub(crate) const END_OF_INPUT: &str = "Ctrl-D";
/// A terminal drops what is typed or pasted beyond this many bytes of a line.
pub(crate) const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

const LINUX: bool = cfg!(target_os = "linux");

/// In a copy of cpk that was started as a helper, does that job and exits. Must come before any
/// thread starts.
pub(crate) fn serve_if_helper() {
    match std::env::args_os().nth(1) {
        Some(flag) if flag == launcher::FLAG => launcher::serve(),
        Some(flag) if flag == tools::FLAG => tools::serve(),
        _ => {}
    }
}

/// The main thread has the [usual stack](super::USUAL_STACK_MIB) already.
pub(crate) fn with_usual_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts a copy of cpk.
pub(crate) fn own_command() -> io::Result<Command> {
    // This link still works after a build has replaced cpk's file.
    let link = Path::new("/proc/self/exe");
    let cpk = if LINUX && link.exists() { link.into() } else { std::env::current_exe()? };
    let mut command = Command::new(cpk);
    command.arg0("cpk");
    Ok(command)
}

/// Starts a copy of cpk that [`serve_if_helper`] takes over.
fn helper(flag: &str) -> io::Result<Command> {
    let mut command = own_command()?;
    command.arg(flag).stdout(Stdio::null()).stderr(Stdio::null());
    Ok(command)
}

/// Has what `debugger` starts get a stack of this size. Returns the file that it is to start.
pub(super) fn with_stack(debugger: &mut Command, program: &Path, mib: u64) -> io::Result<PathBuf> {
    // SAFETY: the hook only calls `getrlimit` and `setrlimit`, which are allowed after a fork.
    unsafe {
        debugger.pre_exec(move || {
            supervise::set_stack_limit(mib << 20);
            Ok(())
        })
    };
    Ok(program.into())
}

/// Ends every program and tool, as the process ends. A thread that runs one waits for ever.
pub(crate) fn stop_all() {
    tools::stop_all();
    launcher::stop_all();
}

/// The words of `command`, unless it needs a shell.
pub(super) fn plain_words(command: &str) -> Option<Vec<String>> {
    const BUILT_IN: [&str; 10] =
        [":", ".", "cd", "command", "eval", "exec", "exit", "read", "time", "ulimit"];
    let words = split_words(command)?;
    let needs_shell = command.contains(|c| "|&;<>()$`\\*?[{~!\n".contains(c))
        || words.first().is_some_and(|word| word.contains('=') || BUILT_IN.contains(&&**word));
    (!needs_shell).then_some(words)
}

pub(super) fn duplicate(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// The words that have a shell carry out `command`.
pub(super) fn shell_words(command: &str, takes_arguments: bool) -> Vec<String> {
    let unbraced = command.replace("${", "$");
    let places_them = ["$1", "$2", "$3", "$@", "$*"].iter().any(|it| unbraced.contains(it));
    let rest = if takes_arguments && !places_them { " \"$@\"" } else { "" };
    vec!["sh".into(), "-c".into(), format!("{}{rest}", command.trim_end()), "sh".into()]
}

/// Waits until no other process holds the lock of `folder`. It lasts as long as the file.
pub(crate) fn lock_folder(folder: &Path) -> io::Result<File> {
    let lock = File::open(folder)?;
    lock.lock()?;
    Ok(lock)
}

/// When a file was last written or moved. Unlike the modification time, no program can set it.
pub(crate) fn changed_at(file: &Metadata) -> SystemTime {
    let seconds = u64::try_from(file.ctime()).unwrap_or(0);
    SystemTime::UNIX_EPOCH + Duration::new(seconds, file.ctime_nsec() as u32)
}

pub(crate) fn has_hard_links(file: &Metadata) -> bool {
    file.nlink() > 1
}

/// Gives `new` the owner and the group of `old`, as far as the user may.
pub(crate) fn copy_owner(old: &Metadata, new: &File) {
    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
}

/// Whether cpk's stdout is a file on a disk without room.
pub(crate) fn is_stdout_full() -> bool {
    let is_file = duplicate(io::stdout()).and_then(|it| it.metadata()).is_ok_and(|it| it.is_file());
    is_file
        && rustix::fs::fstatvfs(io::stdout()).is_ok_and(|it| it.f_blocks > 0 && it.f_bavail == 0)
}
