//! Formatting code as `cargo fmt` would.

use super::manifest::{Manifest, manifest_folder};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

/// `text` as `cargo fmt` would leave it in `file`, of the workspace with this `root`. `None` if
/// rustfmt is not installed or cannot parse it.
pub(crate) fn formatted(text: &str, file: &Path, root: &Manifest) -> Option<String> {
    let package = Manifest::read(manifest_folder(file)?).ok()?;
    let mut input = tempfile::tempfile().ok()?;
    input.write_all(text.as_bytes()).and_then(|()| input.rewind()).ok()?;
    let mut rustfmt = Command::new(std::env::var_os("RUSTFMT").unwrap_or("rustfmt".into()));
    rustfmt.arg("--edition").arg(package.package_key("edition", root)?);
    let output = rustfmt.current_dir(&package.folder).stdin(input).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?.replace("\r\n", "\n");
    (output.status.success() && !text.is_empty()).then_some(text)
}
