//! A library that cpk loads into a program that has failed, for a second run on Linux.
//!
//! Rust prints a program's calls only after a panic. This library does so whenever the program
//! stops: at `exit`, on a fatal signal, after `CPK_PROBE_MS` of processor time, and with
//! `CPK_PROBE_KIB` of memory. It does that with a panic of its own, which prints the innermost 100
//! calls however deep the stack is. The user's rustc compiles it, so it uses no crate.

// `c"…"` needs Rust 1.77.
#![allow(clippy::manual_c_str_literals)]

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::{c_char, c_int, c_long, c_void};
use std::mem::MaybeUninit;
use std::ptr::{addr_of_mut, null_mut};
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicUsize, Ordering::SeqCst};

/// SIGILL, SIGTRAP, SIGABRT, SIGFPE and SIGSEGV. SIGBUS is left to the program's `std`, which gives
/// each thread a stack for signals only if it has a signal to handle.
const FATAL: [c_int; 5] = [4, 5, 6, 8, 11];
const SIGALRM: c_int = 14;
const SIGPROF: c_int = 27;
const ITIMER_PROF: c_int = 2;
const SA_SIGINFO: c_int = 4;
const SA_ONSTACK: c_int = 0x0800_0000;
const SA_RESTART: c_int = 0x1000_0000;
const RTLD_NEXT: isize = -1;
const TICK_MICROSECONDS: c_long = 4000;
const SIGNAL_STACK_BYTES: usize = 1 << 20;
const HEAP_BYTES: usize = 256 << 20;

#[repr(C)]
struct Action {
    handler: extern "C" fn(c_int, *const c_void, *mut Context),
    mask: [u64; 16],
    flags: c_int,
    restorer: usize,
}

#[repr(C)]
struct Stack {
    start: *mut u8,
    flags: c_int,
    size: usize,
}

/// The start of the state that a signal has interrupted, as it is on x86-64.
#[repr(C)]
struct Context {
    other: [usize; 21],
    instruction: *const u8,
}

extern "C" {
    fn dlsym(library: isize, name: *const c_char) -> *const c_void;
    fn alarm(seconds: u32) -> u32;
    fn _exit(code: c_int) -> !;
    /// `usage` is the user time and the system time, each in seconds and microseconds, then the
    /// peak of memory in KiB, and more.
    fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
    fn setitimer(which: c_int, times: *const [c_long; 4], old: *mut c_void) -> c_int;
    fn sigaction(signal: c_int, action: *const Action, old: *mut Action) -> c_int;
}

static HAS_STOPPED: AtomicBool = AtomicBool::new(false);
static MOST_MS: AtomicI64 = AtomicI64::new(0);
static MOST_KIB: AtomicI64 = AtomicI64::new(0);

#[used]
#[link_section = ".init_array"]
static START: extern "C" fn() = start;

extern "C" fn start() {
    for (name, limit) in [("CPK_PROBE_MS", &MOST_MS), ("CPK_PROBE_KIB", &MOST_KIB)] {
        let value = std::env::var(name).ok().and_then(|it| it.parse().ok());
        limit.store(value.unwrap_or(i64::MAX), SeqCst);
    }
    // The program's own children run without this library.
    std::env::remove_var("LD_PRELOAD");
    let on = |handler| Action {
        handler,
        mask: [0; 16],
        flags: SA_SIGINFO | SA_ONSTACK | SA_RESTART,
        restorer: 0,
    };
    // SAFETY: each pointer is null where that is allowed, or to a live value of the C type's
    // layout.
    unsafe {
        FATAL.iter().for_each(|&signal| _ = sigaction(signal, &on(on_fatal), null_mut()));
        // This signal goes to the thread that is running.
        sigaction(SIGPROF, &on(on_tick), null_mut());
        setitimer(ITIMER_PROF, &[0, TICK_MICROSECONDS, 0, TICK_MICROSECONDS], null_mut());
        // A program that waits uses no processor time.
        sigaction(SIGALRM, &on(on_alarm), null_mut());
        alarm((MOST_MS.load(SeqCst) / 1000 + 1) as u32);
    }
}

/// Takes the place of the C library's function, for a program that ends before `main` returns.
#[no_mangle]
extern "C" fn exit(_: c_int) -> ! {
    stop("exit", null_mut())
}

extern "C" fn on_fatal(_: c_int, _: *const c_void, context: *mut Context) {
    stop("signal", context)
}

extern "C" fn on_alarm(_: c_int, _: *const c_void, context: *mut Context) {
    if !HAS_STOPPED.load(SeqCst) {
        stop("time", context)
    }
}

extern "C" fn on_tick(_: c_int, _: *const c_void, context: *mut Context) {
    if HAS_STOPPED.load(SeqCst) {
        return;
    }
    let mut usage = [0; 18];
    // SAFETY: `usage` has the size of a `struct rusage`.
    unsafe { getrusage(0, &mut usage) };
    let [user_s, user_us, system_s, system_us, peak_kib, ..] = usage.map(i64::from);
    if peak_kib > MOST_KIB.load(SeqCst) {
        stop("memory", context);
    } else if (user_s + system_s) * 1000 + (user_us + system_us) / 1000 > MOST_MS.load(SeqCst) {
        stop("time", context);
    }
}

/// Prints the calls and ends the program. `context` is that of a signal, or null.
fn stop(reason: &str, context: *mut Context) -> ! {
    while HAS_STOPPED.swap(true, SeqCst) {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    // SAFETY: the system gave the context, which points at code and is never resumed.
    unsafe {
        // A backtrace looks up the byte before each address, as is right for a return address. This
        // one is moved into its instruction, unless that is `push`, `pop` or `ret`, of one byte.
        if let Some(context) = context.as_mut().filter(|_| cfg!(target_arch = "x86_64")) {
            let is_longer = !matches!(*context.instruction, 0x50..=0x5f | 0xc3);
            context.instruction = context.instruction.add(is_longer.into());
        }
        let _ = std::panic::catch_unwind(|| panic!("cpk probe: {reason}"));
        _exit(101)
    }
}

/// Takes the place of the C library's function, because the stack for signals that `std` asks for
/// is too small to print calls on.
///
/// # Safety
/// As for the C library's function.
#[no_mangle]
unsafe extern "C" fn sigaltstack(new: *const Stack, old: *mut Stack) -> c_int {
    let real: unsafe extern "C" fn(*const Stack, *mut Stack) -> c_int =
        std::mem::transmute(dlsym(RTLD_NEXT, b"sigaltstack\0".as_ptr().cast()));
    let larger = new.as_ref().filter(|it| it.flags == 0).and_then(|_| {
        let start = Heap.alloc(Layout::new::<[u8; SIGNAL_STACK_BYTES]>());
        (!start.is_null()).then_some(Stack { start, flags: 0, size: SIGNAL_STACK_BYTES })
    });
    real(larger.as_ref().map_or(new, |it| it), old)
}

/// Never frees. A signal may come in the middle of `malloc`, so this library does not call that.
struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: each call gets its own part of `BYTES`, at the alignment that it asks for.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        static mut BYTES: MaybeUninit<[u8; HEAP_BYTES]> = MaybeUninit::uninit();
        static USED: AtomicUsize = AtomicUsize::new(0);
        let size = layout.size() + layout.align();
        let used = USED.fetch_add(size, SeqCst);
        if used + size > HEAP_BYTES {
            return null_mut();
        }
        let start = addr_of_mut!(BYTES).cast::<u8>().add(used);
        start.add(start.align_offset(layout.align()))
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}
