//! Looking at processes through Linux's `/proc`, and ending them.

use std::fs;
use std::ptr::null_mut;

/// On Linux, whatever a program leaves behind becomes the launcher's child, in any group.
pub(super) fn end_orphans() {
    // SAFETY: the status pointer may be null.
    let wait = |flags| unsafe { libc::waitpid(-1, null_mut(), flags) };
    while wait(libc::WNOHANG) >= 0 {
        let orphans = children(std::process::id() as libc::pid_t);
        if orphans.is_empty() {
            break;
        }
        orphans.into_iter().for_each(kill);
        wait(0);
    }
}

/// Empty without Linux's `/proc`.
fn children(pid: libc::pid_t) -> Vec<libc::pid_t> {
    let list = fs::read_to_string(format!("/proc/{pid}/task/{pid}/children"));
    list.unwrap_or_default().split_whitespace().flat_map(str::parse).collect()
}

/// The highest peak so far of a process and those below it; 0 without Linux's `/proc`.
pub(super) fn peak_kib(pid: libc::pid_t) -> u64 {
    let (mut pending, mut peak) = (vec![pid], 0);
    while let Some(pid) = pending.pop() {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
        let kib = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        peak = kib.and_then(|kib| kib.parse().ok()).unwrap_or(0).max(peak);
        pending.extend(children(pid));
    }
    peak
}

/// A negative `target` is a process group.
pub(super) fn kill(target: libc::pid_t) {
    // SAFETY: the call takes no pointer.
    unsafe { libc::kill(target, libc::SIGKILL) };
}
