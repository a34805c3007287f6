//! All that differs between operating systems.

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

/// The keys that end typed input.
pub(crate) const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
/// A terminal drops what is typed or pasted beyond this many bytes of a line.
pub(crate) const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

/// Programs are started by launchers: copies of cpk that do nothing else, one for each program
/// that runs at a time.
///
/// Linux starts a child's peak memory at its parent's, so the parent must be small. A launcher
/// also owns the stack limit that its child inherits, and ends the child even if cpk is killed.
#[cfg(unix)]
mod unix {
    use crate::os::{Ending, Launch, Limits, Meter, TICK, Usage};
    use rustix::net::{self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
    use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
    use std::fs::{self, File};
    use std::io::{self, BufRead, BufReader, IoSlice, IoSliceMut, Read, Write};
    use std::mem::{MaybeUninit, forget, zeroed};
    use std::os::fd::{AsFd, OwnedFd};
    use std::os::unix::net::UnixStream;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus, Stdio};
    use std::ptr::null_mut;
    use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
    use std::time::Duration;

    pub(crate) const SHELL: [&str; 2] = ["sh", "-c"];
    const LAUNCHER_FLAG: &str = "--internal-launcher";
    /// More than a launcher ever occupies.
    const LAUNCHER_MIB: u64 = 16;
    const LINUX: bool = cfg!(target_os = "linux");

    pub(crate) fn plain_words(command: &str) -> Option<Vec<String>> {
        const BUILT_IN: [&str; 10] =
            [":", ".", "cd", "command", "eval", "exec", "exit", "read", "time", "ulimit"];
        let words = shlex::split(command)?;
        let needs_shell = command.contains(|c| "|&;<>()$`\\*?[{~!\n".contains(c))
            || words.first().is_some_and(|word| word.contains('=') || BUILT_IN.contains(&&**word));
        (!needs_shell).then_some(words)
    }

    pub(crate) fn duplicate(stream: impl AsFd) -> io::Result<File> {
        Ok(stream.as_fd().try_clone_to_owned()?.into())
    }

    struct Launchers {
        all: Vec<(Arc<UnixStream>, Child)>,
        idle: Vec<Arc<UnixStream>>,
    }

    fn launchers() -> MutexGuard<'static, Launchers> {
        static ALL: Mutex<Launchers> = Mutex::new(Launchers { all: Vec::new(), idle: Vec::new() });
        ALL.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn idle_launcher() -> io::Result<Arc<UnixStream>> {
        let mut launchers = launchers();
        if let Some(socket) = launchers.idle.pop() {
            return Ok(socket);
        }
        // This link still works after a build has replaced cpk's file.
        let link = std::path::Path::new("/proc/self/exe");
        let cpk = if LINUX && link.exists() { link.into() } else { std::env::current_exe()? };
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(cpk);
        command.arg0("cpk").arg(LAUNCHER_FLAG).stdin(OwnedFd::from(theirs));
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let socket = Arc::new(ours);
        launchers.all.push((socket.clone(), child));
        Ok(socket)
    }

    /// Runs a program to its end with these as stdin, stdout and stderr. Nothing outlives it.
    pub(crate) fn run(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
        let socket = idle_launcher()?;
        let mut reply = String::new();
        let asked = send(&socket, &serde_json::to_vec(&(launch, limits))?, streams)
            .and_then(|()| BufReader::new(&*socket).read_line(&mut reply));
        // After `stop_all` this blocks, so that an interrupted run is never reported.
        let mut launchers = launchers();
        if asked? == 0 {
            return Err(io::Error::other("the process that started it was killed"));
        }
        launchers.idle.push(socket);
        serde_json::from_str::<Result<Usage, String>>(&reply)?.map_err(io::Error::other)
    }

    /// Ends every running program, as the process ends. A thread that runs one waits for ever.
    pub(crate) fn stop_all() {
        let mut launchers = launchers();
        for (socket, _) in &launchers.all {
            let _ = socket.shutdown(std::net::Shutdown::Write);
        }
        for (_, child) in &mut launchers.all {
            let _ = child.wait();
        }
        forget(launchers);
    }

    /// A request is its length, which carries the streams, and then its bytes.
    fn send(mut socket: &UnixStream, request: &[u8], streams: [File; 3]) -> io::Result<()> {
        let message = [&request.len().to_ne_bytes(), request].concat();
        let streams = streams.each_ref().map(AsFd::as_fd);
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&streams));
        let sent =
            net::sendmsg(socket, &[IoSlice::new(&message)], &mut rights, SendFlags::empty())?;
        socket.write_all(&message[sent..])
    }

    fn receive(mut socket: &UnixStream) -> io::Result<(Vec<u8>, [File; 3])> {
        let mut length = [0; size_of::<usize>()];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut rights = RecvAncillaryBuffer::new(&mut space);
        net::recvmsg(socket, &mut [IoSliceMut::new(&mut length)], &mut rights, RecvFlags::WAITALL)?;
        let Some(RecvAncillaryMessage::ScmRights(streams)) = rights.drain().next() else {
            return Err(io::ErrorKind::UnexpectedEof.into());
        };
        // Unlike what was received, duplicates are closed on exec.
        let streams: Vec<File> = streams.map(duplicate).collect::<io::Result<_>>()?;
        let mut request = vec![0; usize::from_ne_bytes(length)];
        socket.read_exact(&mut request)?;
        Ok((request, streams.try_into().map_err(|_| io::ErrorKind::InvalidData)?))
    }

    /// In a launcher, serves cpk until it hangs up, and exits. Must come before any thread starts.
    pub(crate) fn serve_if_launcher() {
        if std::env::args_os().nth(1).is_none_or(|flag| flag != LAUNCHER_FLAG) {
            return;
        }
        extern "C" fn interrupt_the_wait(_: libc::c_int) {}
        // SAFETY: the handler does nothing; zero is a valid `sigaction` and `sigset_t`; every
        // pointer is to a live local, or null.
        unsafe {
            // Out of the terminal's session, Ctrl-C reaches only cpk, and a program in a group
            // of its own may still read the keyboard.
            libc::setsid();
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            let mut action: libc::sigaction = zeroed();
            action.sa_sigaction = interrupt_the_wait as extern "C" fn(_) as usize;
            libc::sigaction(libc::SIGALRM, &action, null_mut());
            libc::sigprocmask(libc::SIG_SETMASK, &zeroed(), null_mut());
        }
        let _hung_up = serve();
        std::process::exit(0);
    }

    fn serve() -> io::Result<()> {
        let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
        loop {
            let (request, streams) = receive(&socket)?;
            let (launch, limits) = serde_json::from_slice(&request)?;
            let usage = supervise(&launch, streams, limits).map_err(|error| error.to_string());
            socket.write_all((serde_json::to_string(&usage)? + "\n").as_bytes())?;
        }
    }

    fn supervise(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
        let [stdin, stdout, stderr] = streams;
        set_stack_limit(launch.stack_mib.unwrap_or(limits.memory_mib.max(8)) << 20);
        let mut command = Command::new(&launch.words[0]);
        command.args(&launch.words[1..]).envs(launch.variables.iter().cloned()).process_group(0);
        if LINUX && (launch.exact_memory || limits.memory_mib < LAUNCHER_MIB) {
            // Any hook makes std fork. The child then starts from the few pages that the launcher
            // has written, and not from all the code that it has mapped.
            // SAFETY: the hook does nothing.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let meter = Meter::start(limits, &stdout, &stderr)?;
        let child = command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?;
        drop(command);
        let pid = child.id() as libc::pid_t;

        set_ticks(TICK);
        // SAFETY: `rusage` is plain numbers.
        let (mut status, mut used, mut seen_kib) = (0, unsafe { zeroed::<libc::rusage>() }, 0);
        // SAFETY: both pointers are to live locals.
        while unsafe { libc::wait4(pid, &mut status, 0, &mut used) } != pid {
            seen_kib = peak_kib(pid).max(seen_kib);
            if meter.excess(seen_kib).is_some() || cpk_has_hung_up() {
                kill(-pid);
                kill(pid);
            }
        }
        let status = ExitStatus::from_raw(status);
        let signalled = Ending::Signalled(status.signal().unwrap_or_default());
        let peak_kib = used.ru_maxrss as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 };
        let usage =
            meter.usage(status.code().map_or(signalled, Ending::Exited), peak_kib.max(seen_kib));
        set_ticks(Duration::ZERO);
        kill(-pid);
        end_orphans();
        Ok(usage)
    }

    /// On Linux, whatever a program leaves behind becomes the launcher's child, in any group.
    fn end_orphans() {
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
    fn peak_kib(pid: libc::pid_t) -> u64 {
        let (mut pending, mut peak) = (vec![pid], 0);
        while let Some(pid) = pending.pop() {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
            let kib = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
            peak = kib.and_then(|kib| kib.parse().ok()).unwrap_or(0).max(peak);
            pending.extend(children(pid));
        }
        peak
    }

    fn kill(target: libc::pid_t) {
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(target, libc::SIGKILL) };
    }

    /// cpk sends nothing while a program runs, so anything to read is the end of the stream.
    fn cpk_has_hung_up() -> bool {
        let mut socket = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to one live `pollfd`.
        unsafe { libc::poll(&mut socket, 1, 0) > 0 }
    }

    /// Interrupts blocking calls once a `period`, which is under a second; never for zero.
    fn set_ticks(period: Duration) {
        let period = libc::timeval { tv_sec: 0, tv_usec: period.subsec_micros() as _ };
        let timer = libc::itimerval { it_interval: period, it_value: period };
        // SAFETY: the first pointer is to a live local, and the second may be null.
        unsafe { libc::setitimer(libc::ITIMER_REAL, &timer, null_mut()) };
    }

    /// As near to `bytes` as the hard limit allows.
    fn set_stack_limit(bytes: u64) {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both pointers are to a live local.
        unsafe {
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
        }
    }
}

/// Each program runs in a job object, which Windows ends when its handle is closed, also by the
/// end of cpk.
#[cfg(windows)]
mod windows {
    use crate::os::{Ending, Launch, Limits, Meter, TICK, Usage};
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};
    use std::ptr::null;
    use windows_sys::Win32::System::JobObjects as jobs;
    use windows_sys::Win32::System::ProcessStatus::{
        GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS,
    };
    use windows_sys::Win32::System::Threading::WaitForSingleObject;

    pub(crate) const SHELL: [&str; 2] = ["cmd", "/C"];

    pub(crate) fn plain_words(command: &str) -> Option<Vec<String>> {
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

    pub(crate) fn duplicate(stream: impl AsHandle) -> io::Result<File> {
        Ok(stream.as_handle().try_clone_to_owned()?.into())
    }

    /// Windows needs no launchers.
    pub(crate) fn serve_if_launcher() {}

    /// The end of cpk closes every job.
    pub(crate) fn stop_all() {}

    /// Runs a program to its end with these as stdin, stdout and stderr. Nothing outlives it.
    pub(crate) fn run(launch: &Launch, streams: [File; 3], limits: Limits) -> io::Result<Usage> {
        let [stdin, stdout, stderr] = streams;
        let words = &launch.words[..];
        let mut command = Command::new(&words[0]);
        match words {
            // cmd has its own rules for quotes: with /S it drops the outer pair and keeps the rest.
            [shell, flag, line] if shell == SHELL[0] && flag == SHELL[1] => {
                command.raw_arg(format!("/S /C \"{}\"", line.display()))
            }
            _ => command.args(&words[1..]),
        };
        command.envs(launch.variables.iter().cloned());
        let job = new_job()?;
        let meter = Meter::start(limits, &stdout, &stderr)?;
        let mut child = command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?;
        drop(command);
        // SAFETY: both handles are open. The call fails if the program has ended already.
        unsafe { jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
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
}
