//! Job objects: groups of processes that Windows ends together.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
    WaitForSingleObject,
};

/// The memory of this many processes of a job is measured.
const MOST_MEASURED: usize = 64;

// std gives no handle to a child's thread, and so `ResumeThread` cannot be used.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Its processes end when it is dropped, or when cpk ends in any way.
pub(super) struct Job(OwnedHandle);

/// The job that holds every program and tool. The job of one program lies inside it.
fn outer_job() -> MutexGuard<'static, Option<Job>> {
    static OUTER: Mutex<Option<Job>> = Mutex::new(None);
    OUTER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a process that cannot outlive cpk or `inner`. It is suspended until it is in both jobs,
/// so no child of it can escape them.
pub(super) fn spawn(command: &mut Command, inner: Option<&Job>) -> io::Result<Child> {
    let mut outer = outer_job();
    let outer = match &mut *outer {
        Some(job) => job,
        none => none.insert(Job::new()?),
    };
    let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    let assigned = [&*outer].into_iter().chain(inner).try_for_each(|job| job.assign(&child));
    assigned.and_then(|()| resume(&child)).inspect_err(|_| _ = child.kill())?;
    Ok(child)
}

/// Lets what the tools have left running, such as an sccache server, outlive cpk, as cargo does.
/// Each program has ended with its own job.
pub(crate) fn release_helpers() {
    if let Some(outer) = outer_job().take() {
        let _ = outer.limit(0);
    }
}

/// Ends every program and tool, as the process ends. A thread that runs one waits for ever.
pub(crate) fn stop_all() {
    let outer = outer_job();
    outer.iter().for_each(Job::stop);
    std::mem::forget(outer);
}

/// Never returns after [`stop_all`], so that an interrupted run is not reported as a failure.
pub(super) fn wait_if_stopped() {
    drop(outer_job());
}

impl Job {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the new handle has no other owner.
        let job = unsafe {
            let handle = jobs::CreateJobObjectW(null(), null());
            check(!handle.is_null())?;
            Self(OwnedHandle::from_raw_handle(handle))
        };
        // The second flag keeps a crash from opening a dialog box.
        job.limit(
            jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
        )?;
        Ok(job)
    }

    fn limit(&self, flags: jobs::JOB_OBJECT_LIMIT) -> io::Result<()> {
        let mut settings = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        settings.BasicLimitInformation.LimitFlags = flags;
        let (job, class) = (self.0.as_raw_handle(), jobs::JobObjectExtendedLimitInformation);
        let (place, size) = ((&raw const settings).cast(), size_of_val(&settings) as u32);
        // SAFETY: the handle is open, and the settings are of the named class and size.
        check(unsafe { jobs::SetInformationJobObject(job, class, place, size) } != 0)
    }

    fn assign(&self, child: &Child) -> io::Result<()> {
        let (job, process) = (self.0.as_raw_handle(), child.as_raw_handle());
        // SAFETY: both handles are open.
        check(unsafe { jobs::AssignProcessToJobObject(job, process) } != 0)
    }

    /// Ends its processes, and waits a moment for them: a running program's file cannot be removed.
    pub(super) fn stop(&self) {
        const PATIENCE_MS: u32 = 1000;
        let processes = self.processes();
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.0.as_raw_handle(), 1) };
        processes.iter().for_each(|process| wait_for_end(process, PATIENCE_MS));
    }

    /// The highest peak of resident memory among the processes that still run.
    pub(super) fn peak_kib(&self) -> u64 {
        self.processes().iter().map(peak_kib).max().unwrap_or(0)
    }

    fn processes(&self) -> Vec<OwnedHandle> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_MEASURED],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MOST_MEASURED] };
        let (job, class) = (self.0.as_raw_handle(), jobs::JobObjectBasicProcessIdList);
        let (place, size) = ((&raw mut list).cast(), size_of::<List>() as u32);
        // SAFETY: the handle is open, and the pointer is to a live local of that class and size.
        unsafe { jobs::QueryInformationJobObject(job, class, place, size, null_mut()) };
        list.ids.iter().take(list.listed as usize).filter_map(|&id| open(id as u32)).collect()
    }
}

/// `None` if the process has gone.
fn open(id: u32) -> Option<OwnedHandle> {
    let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE;
    // SAFETY: the call takes no pointer, and the new handle has no other owner.
    unsafe {
        let handle = OpenProcess(rights, 0, id);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
    }
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("Windows did not start it (status {status:#X})"))),
    }
}

/// Returns when the process ends, or after that time.
pub(super) fn wait_for_end(process: &impl AsRawHandle, milliseconds: u32) {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) };
}

/// The peak of a process's resident memory, also after its end.
pub(super) fn peak_kib(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer is to a live local of that size.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64 >> 10
}

fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}
