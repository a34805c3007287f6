//! `bench-meter REPORT PROGRAM [ARGUMENT…]` runs a program and writes what it used to REPORT:
//! CPU seconds, wall seconds and peak KiB. It exits as the program did.
//!
//! It is a process of its own because a child's peak memory starts from its parent's.

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let start = std::time::Instant::now();
    let status = std::process::Command::new(&arguments[2]).args(&arguments[3..]).status()?;
    let wall = start.elapsed().as_secs_f64();
    // SAFETY: `rusage` is plain integers, and `getrusage` writes nothing but that struct.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let cpu = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    let kib = usage.ru_maxrss / if cfg!(target_os = "macos") { 1024 } else { 1 };
    std::fs::write(&arguments[1], format!("{cpu} {wall} {kib}"))?;
    std::process::exit(status.code().unwrap_or(128))
}

#[cfg(not(unix))]
fn main() {
    eprintln!("the benchmark needs Linux or macOS");
    std::process::exit(2);
}
