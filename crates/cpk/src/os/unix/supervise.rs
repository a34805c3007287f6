//! A launcher's side of one run: starting the program, and holding it to its limits.

use super::processes::{end_orphans, kill, peak_kib};
use super::{LINUX, signals};
use crate::os::meter::{Meter, TICK};
use crate::os::{Ending, Launch, Limits, Usage};
use std::fs::File;
use std::io;
use std::mem::zeroed;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::time::Duration;

/// More than a launcher ever occupies.
const LAUNCHER_MIB: u64 = 16;

pub(super) fn become_supervisor() {
    // SAFETY: the only pointer is to a live temporary.
    unsafe {
        // Out of the terminal's session, Ctrl-C reaches only cpk, and a program in a group
        // of its own may still read the keyboard.
        libc::setsid();
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
    }
    signals::reset_for_launcher();
}

pub(super) fn supervise(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
    let [stdin, stdout, stderr] = streams;
    set_stack_limit(launch.stack_mib_under(limits) << 20);
    let mut command = launch.command(&launch.words[0]);
    command.args(&launch.words[1..]).process_group(0);
    if LINUX && (launch.exact_memory || limits.memory_mib < LAUNCHER_MIB) {
        // Any hook makes std fork. The child then starts from the few pages that the launcher
        // has written, and not from all the code that it has mapped.
        // SAFETY: the hook does nothing.
        unsafe { command.pre_exec(|| Ok(())) };
    }
    let meter = Meter::start(launch, limits, &stdout, &stderr)?;
    let child = command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?;
    drop(command);
    let pid = child.id() as libc::pid_t;

    signals::set_ticks(TICK);
    let usage = wait(pid, &meter);
    signals::set_ticks(Duration::ZERO);
    kill(-pid);
    end_orphans();
    usage
}

/// Waits for the end of a program, and measures it whenever a tick interrupts the wait.
fn wait(pid: libc::pid_t, meter: &Meter) -> io::Result<Usage> {
    // SAFETY: `rusage` is plain numbers.
    let (mut status, mut used, mut seen_kib) = (0, unsafe { zeroed::<libc::rusage>() }, 0);
    // SAFETY: both pointers are to live locals.
    while unsafe { libc::wait4(pid, &mut status, 0, &mut used) } != pid {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
        seen_kib = peak_kib(pid).max(seen_kib);
        if meter.excess(seen_kib).is_some() || cpk_has_hung_up() {
            kill(-pid);
            kill(pid);
        }
    }
    let status = ExitStatus::from_raw(status);
    if status.signal() == Some(libc::SIGXFSZ) {
        return Err(io::Error::other("its output is larger than `ulimit -f` allows"));
    }
    let signalled = Ending::Signalled(status.signal().unwrap_or_default());
    let peak_kib = used.ru_maxrss as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 };
    Ok(meter.usage(status.code().map_or(signalled, Ending::Exited), peak_kib.max(seen_kib)))
}

/// cpk sends nothing while a program runs, so anything to read is the end of the stream.
fn cpk_has_hung_up() -> bool {
    let mut socket = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`.
    unsafe { libc::poll(&mut socket, 1, 0) > 0 }
}

/// As near to `bytes` as the hard limit allows.
pub(super) fn set_stack_limit(bytes: u64) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: both pointers are to a live local.
    unsafe {
        libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
        limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
        libc::setrlimit(libc::RLIMIT_STACK, &limit);
    }
}
