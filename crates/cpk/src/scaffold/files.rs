//! File operations that lose nothing of the user's when they fail.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// The text of a file without a BOM and with LF line ends, or `None` if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Ok(text) => Ok(Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Writes a file that must not exist yet, and the folders above it.
pub(super) fn create(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    in_folder(path, |_| File::create_new(path)?.write_all(content.as_ref()))
}

/// Writes a file whole or not at all. A link stays a link, and the file keeps its permissions.
pub(super) fn replace(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let path = &path.canonicalize().unwrap_or(path.into());
    in_folder(path, |folder| {
        // Made by `File`, for the usual permissions rather than a temporary file's.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(content.as_ref())?;
        if let Ok(old) = fs::metadata(path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(path)?;
        Ok(())
    })
}

fn in_folder(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder).and_then(|()| write(folder));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Whether `folder` is empty or absent.
pub(super) fn is_vacant(folder: &Path) -> Result<bool> {
    match fs::read_dir(folder) {
        Ok(mut entries) => Ok(entries.next().is_none()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error).with_context(|| format!("cannot list {}", folder.display())),
    }
}

/// The first of `name`, `name-2`, `name-3`, … that is free.
pub(super) fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| format!("{name}-{number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(|name| is_free(name)).expect("the numbers do not run out")
}
