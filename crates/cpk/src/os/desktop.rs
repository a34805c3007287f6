//! The user's editor and browser. A path or a URL is one argument, and no shell reads it.

use super::{command_words, split_words};
use anyhow::{Context, Result, bail, ensure};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const EDITOR: &str = if cfg!(windows) { "code.cmd" } else { "code" };

/// The system's own ways to open a page.
const BROWSERS: &[&str] = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => &["rundll32 url.dll,FileProtocolHandler"],
    (_, true) => &["open"],
    _ => &["xdg-open", "wslview"],
};

/// A browser that has not failed after this long has opened the page, and may stay for hours.
const PATIENCE: Duration = Duration::from_millis(500);

fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// Opens `files` in `$VISUAL`, `$EDITOR` or VS Code, and waits for that command to end.
pub(crate) fn edit(files: &[PathBuf]) -> Result<()> {
    let chosen = setting("VISUAL").or_else(|| setting("EDITOR"));
    let editor = chosen.as_deref().unwrap_or(EDITOR);
    let words = command_words(editor, "".as_ref(), true);
    let (program, options) = words.split_first().context("the editor's command is empty")?;
    let status = Command::new(program).args(options).args(files).status();
    let status =
        status.with_context(|| format!("cannot start `{editor}`; set EDITOR to your editor"))?;
    ensure!(status.success(), "`{editor}` ended with {status}");
    Ok(())
}

/// Opens `url` in `$BROWSER`, or else in the system's browser.
pub(crate) fn browse(url: &str) -> Result<()> {
    let chosen = setting("BROWSER");
    let browsers = chosen.as_deref().map_or(BROWSERS.into(), |it| vec![it]);
    for browser in &browsers {
        let is_one_file = std::path::Path::new(browser).is_file();
        let words =
            if is_one_file { Some(vec![browser.to_string()]) } else { split_words(browser) };
        let Some((program, options)) = words.as_ref().and_then(|it| it.split_first()) else {
            continue;
        };
        let mut command = Command::new(program);
        command
            .args(options)
            .arg(url)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            started => {
                let opened = started.map_err(Into::into).and_then(has_opened);
                return opened.with_context(|| format!("`{browser}` cannot open {url}"));
            }
        }
    }
    bail!("cannot open {url}: found no `{}`; set BROWSER to your browser", browsers[0])
}

fn has_opened(mut browser: Child) -> Result<()> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(status) = browser.try_wait()? {
            ensure!(status.success(), "it ended with {status}");
            break;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}
