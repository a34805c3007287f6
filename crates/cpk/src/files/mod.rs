//! Reading and writing the user's files, and cpk's temporary ones.

mod change;
pub(crate) mod scratch;

pub(crate) use change::Change;

use crate::os;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

const BOM: &str = "\u{feff}";

/// Takes back unfinished changes and removes all temporary files, as the process ends. A thread
/// that would write another file waits for ever.
pub(crate) fn clean_up() {
    change::take_back_all();
    scratch::remove_all();
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.trim_start_matches(BOM)
}

/// The text of a file, without a BOM and with LF line ends.
pub(crate) fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(without_bom(&text).replace("\r\n", "\n"))
}

/// As [`read`], or `None` if there is no such file.
pub(crate) fn read_if_there(path: &Path) -> Result<Option<String>> {
    let is_absent = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
    match read(path) {
        Err(error) if error.downcast_ref().is_some_and(is_absent) => Ok(None),
        other => other.map(Some),
    }
}

/// Whether `folder` is empty or absent.
pub(crate) fn is_vacant(folder: &Path) -> Result<bool> {
    match fs::read_dir(folder) {
        Ok(mut entries) => Ok(entries.next().is_none()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error).with_context(|| format!("cannot list {}", folder.display())),
    }
}

pub(crate) fn is_same(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Whether `path` was written between `start` and now.
pub(crate) fn has_changed_since(path: &Path, start: SystemTime) -> bool {
    path.metadata().is_ok_and(|it| (start..=SystemTime::now()).contains(&os::changed_at(&it)))
}

/// Whether cargo, or another tool, has marked `folder` as holding only what it can make again.
pub(crate) fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").is_file()
}

/// What a folder holds, hidden files aside, in natural order. Nothing if it does not exist.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let paths = match listed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        other => other.with_context(|| format!("cannot read the folder {}", folder.display()))?,
    };
    let mut named: Vec<_> = paths.into_iter().map(|path| (name(&path), path)).collect();
    named.retain(|(name, _)| !name.starts_with('.'));
    named.sort_by(|(a, _), (b, _)| natord::compare(a, b));
    Ok(named.into_iter().map(|(_, path)| path).collect())
}

pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// The first of `name`, `name-2`, `name-3`, … that is free.
pub(crate) fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2_u64..).map(|number| format!("{name}-{number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(|name| is_free(name)).expect("the numbers do not run out")
}
