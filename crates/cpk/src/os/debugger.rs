//! Starting a program in gdb or lldb.

use super::{Launch, Limits, system};
use anyhow::{Context, Result, bail, ensure};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

/// These stop the program at a panic, and first at the start of its own `main`.
const GDB: [&str; 2] = ["break rust_panic", "start"];
const LLDB: [&str; 3] = [
    "breakpoint set --func-regex (^|::)rust_panic$",
    "breakpoint set --func-regex ^[^:<]+::main(::h[0-9a-f]+)?$",
    "run",
];

/// Hands the terminal to the `chosen` debugger, or else to one that is installed. Without an
/// `input`, the program reads the terminal.
pub(crate) fn run(
    chosen: Option<&str>,
    launch: &Launch,
    input: Option<&Path>,
    limits: Limits,
) -> Result<()> {
    let name = chosen.map_or_else(installed, |name| Ok(name.into()))?;
    let mut debugger = launch.command(&name);
    let stack_mib = launch.stack_mib_under(limits);
    let program = system::with_stack(&mut debugger, launch.words[0].as_ref(), stack_mib)?;
    let input = input.map(|path| path.to_string_lossy().replace('\\', "/"));
    let input = input.as_deref().map(shlex::try_quote).transpose()?;
    let (option, steps) = if crate::files::name(name.as_ref()).contains("lldb") {
        let redirect = input.map(|it| format!("settings set target.input-path {it}"));
        ("--one-line", Vec::from_iter(redirect.into_iter().chain(LLDB.map(String::from))))
    } else {
        debugger.arg("--quiet");
        let redirect = input.map(|it| format!("set args < {it}"));
        ("-ex", Vec::from_iter(redirect.into_iter().chain(GDB.map(String::from))))
    };
    debugger.args(steps.iter().flat_map(|step| [option, step])).arg(program);
    let mut session = debugger.spawn().with_context(|| format!("cannot start {name}"))?;
    system::ignore_ctrl_c();
    let status = session.wait()?;
    ensure!(status.success(), "{name} ended with {status}");
    Ok(())
}

/// Rust's wrapper of a debugger, which shows a `Vec` or a `String` by its contents, is preferred.
fn installed() -> Result<String> {
    let works = |name: &str| -> io::Result<bool> {
        let mut command = Command::new(name);
        Ok(command.arg("--version").stdin(Stdio::null()).output()?.status.success())
    };
    let order = if cfg!(target_os = "macos") { ["lldb", "gdb"] } else { ["gdb", "lldb"] };
    let names = order.into_iter().flat_map(|name| [format!("rust-{name}"), name.into()]);
    match names.into_iter().find(|name| works(name).unwrap_or(false)) {
        Some(name) => Ok(name),
        None => bail!("neither gdb nor lldb is installed; `--backtrace` needs neither"),
    }
}
