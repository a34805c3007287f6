//! Running cargo and rustc so that they end with cpk, however it ends.
//!
//! They join the process group of a keeper: a copy of cpk that waits for the end of a pipe that
//! only cpk holds, and then kills its group.

use super::processes::kill;
use super::{helper, signals};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(super) const FLAG: &str = "--internal-keeper";

fn keeper() -> MutexGuard<'static, Option<Child>> {
    static KEEPER: Mutex<Option<Child>> = Mutex::new(None);
    KEEPER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// [`Command::output`], for a tool that must not outlive cpk.
pub(crate) fn output(tool: &mut Command) -> io::Result<Output> {
    let output = start(tool)?.wait_with_output();
    // After `stop_all` this blocks, so that an interrupted build is never reported.
    drop(keeper());
    output
}

fn start(tool: &mut Command) -> io::Result<Child> {
    let mut keeper = keeper();
    let keeper = match &mut *keeper {
        Some(keeper) => keeper,
        none => none.insert(helper(FLAG)?.stdin(Stdio::piped()).process_group(0).spawn()?),
    };
    tool.process_group(keeper.id() as libc::pid_t);
    // SAFETY: the hook only calls `sigaction`, which is allowed after a fork.
    unsafe {
        tool.pre_exec(|| {
            signals::never_wait_for_terminal();
            Ok(())
        })
    };
    tool.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

/// Lets what the tools have left running, such as an sccache server, outlive cpk, as cargo does.
pub(crate) fn release_helpers() {
    if let Some(mut keeper) = keeper().take() {
        let _ = keeper.kill().and_then(|()| keeper.wait());
    }
}

pub(super) fn stop_all() {
    let mut keeper = keeper();
    if let Some(keeper) = &mut *keeper {
        kill(-(keeper.id() as libc::pid_t));
        let _ = keeper.wait();
    }
    std::mem::forget(keeper);
}

pub(super) fn serve() -> ! {
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    kill(-(std::process::id() as libc::pid_t));
    std::process::exit(0);
}
