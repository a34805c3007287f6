//! The clipboard: through the system's own program, or else through the terminal.

use anyhow::{Result, bail};
use base64::Engine;
use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

/// Each with the variable that shows its display to be there, if it needs one.
const PROGRAMS: [(&str, Option<&str>); 5] = [
    ("pbcopy", None),
    ("clip.exe", None),
    ("wl-copy", Some("WAYLAND_DISPLAY")),
    ("xclip -selection clipboard", Some("DISPLAY")),
    ("xsel --clipboard --input", Some("DISPLAY")),
];

pub(crate) enum Copied {
    ByProgram,
    /// No program could. A terminal may, if it is sent `request` (OSC 52); it does not say whether
    /// it did.
    AskTerminal {
        terminal: Box<dyn Write>,
        request: String,
    },
}

pub(crate) fn copy(text: &str) -> Result<Copied> {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    // Over SSH, a program here would fill the clipboard of the wrong machine.
    let is_remote = is_set("SSH_CONNECTION") || is_set("SSH_TTY");
    let mut failures = String::new();
    for (command, display) in PROGRAMS.into_iter().filter(|_| !is_remote) {
        if display.is_none_or(is_set) {
            match pipe_to(command, text) {
                Ok(()) => return Ok(Copied::ByProgram),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => failures += &format!("`{command}` failed ({error}), "),
            }
        }
    }
    let request =
        format!("\x1b]52;c;{}\x07", base64::engine::general_purpose::STANDARD.encode(text));
    let terminal: Box<dyn Write> = match OpenOptions::new().write(true).open("/dev/tty") {
        Ok(terminal) => Box::new(terminal),
        Err(_) if io::stderr().is_terminal() => Box::new(io::stderr()),
        Err(_) => {
            if is_remote {
                failures += "this is an SSH session, ";
            } else if failures.is_empty() {
                failures +=
                    "none of pbcopy, clip.exe, wl-copy, xclip and xsel is here with a display, ";
            }
            bail!(
                "cannot reach the clipboard: {failures}and there is no terminal to ask; use `cpk bundle -o FILE`"
            );
        }
    };
    Ok(Copied::AskTerminal { terminal, request })
}

fn pipe_to(command: &str, text: &str) -> io::Result<()> {
    let words: Vec<_> = command.split(' ').collect();
    let mut program = Command::new(words[0]);
    // Some stay behind to serve the clipboard, and must not hold cpk's streams open.
    program.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let bytes: Vec<u8> = match words[0] {
        "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "pbcopy" => {
            program.env("LC_ALL", "en_US.UTF-8");
            text.into()
        }
        _ => text.into(),
    };
    let mut child = program.spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(&bytes));
    let status = child.wait()?;
    if status.success() { written } else { Err(io::Error::other(status.to_string())) }
}
