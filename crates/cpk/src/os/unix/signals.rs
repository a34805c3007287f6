//! What cpk and its launchers do on signals, whatever they inherited.

use libc::{SIG_DFL, SIG_IGN, c_int, sighandler_t};
use std::mem::zeroed;
use std::ptr::{null, null_mut};
use std::time::Duration;

/// The signals above this are real-time ones, which nobody ignores for a child.
const LAST_STANDARD: c_int = 31;

/// Has `handler` called on a thread of its own after Ctrl-C, SIGTERM or SIGHUP. Those that were
/// inherited as ignored, as under `nohup`, stay ignored.
pub(crate) fn on_interrupt(handler: fn()) {
    // While this is ignored, the system discards the status of every child.
    set_action(libc::SIGCHLD, SIG_DFL);
    // With a handler, a write past `ulimit -f` is an error like any other. Unlike an ignored
    // signal, a handler is not inherited.
    set_action(libc::SIGXFSZ, do_nothing());
    let mut ignored = vec![libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
    ignored.retain(|&signal| is_ignored(signal));
    // Without the handler, programs still end with cpk, and only temporary files stay behind.
    let _ = ctrlc::set_handler(handler);
    ignored.into_iter().for_each(|signal| set_action(signal, SIG_IGN));
}

/// Leaves Ctrl-C to the program that has the terminal.
pub(crate) fn ignore_ctrl_c() {
    set_action(libc::SIGINT, SIG_IGN);
}

/// Makes programs start as on a judge, with no signal ignored or blocked, and lets a tick
/// interrupt a wait. std restores SIGPIPE for each child.
pub(super) fn reset_for_launcher() {
    let inherited = (1..=LAST_STANDARD).filter(|&it| it != libc::SIGPIPE && is_ignored(it));
    inherited.for_each(|signal| set_action(signal, SIG_DFL));
    set_action(libc::SIGALRM, do_nothing());
    // SAFETY: zero is the empty `sigset_t`, and the second pointer may be null.
    unsafe { libc::sigprocmask(libc::SIG_SETMASK, &zeroed(), null_mut()) };
}

/// Makes a prompt on the terminal fail in this process, which the system would otherwise stop.
pub(super) fn never_wait_for_terminal() {
    set_action(libc::SIGTTIN, SIG_IGN);
    set_action(libc::SIGTTOU, SIG_IGN);
}

/// Interrupts blocking calls once a `period`, which is under a second; never for zero.
pub(super) fn set_ticks(period: Duration) {
    let period = libc::timeval { tv_sec: 0, tv_usec: period.subsec_micros() as _ };
    let timer = libc::itimerval { it_interval: period, it_value: period };
    // SAFETY: the first pointer is to a live local, and the second may be null.
    unsafe { libc::setitimer(libc::ITIMER_REAL, &timer, null_mut()) };
}

fn do_nothing() -> sighandler_t {
    extern "C" fn handler(_: c_int) {}
    handler as extern "C" fn(_) as sighandler_t
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zero is a valid `sigaction`; one pointer is to a live local, the other may be null.
    unsafe {
        let mut action: libc::sigaction = zeroed();
        libc::sigaction(signal, null(), &mut action);
        action.sa_sigaction == SIG_IGN
    }
}

/// A blocking call that the signal interrupts is not restarted.
fn set_action(signal: c_int, handler: sighandler_t) {
    // SAFETY: as in `is_ignored`, and the only handler that is passed does nothing.
    unsafe {
        let mut action: libc::sigaction = zeroed();
        action.sa_sigaction = handler;
        libc::sigaction(signal, &action, null_mut());
    }
}
