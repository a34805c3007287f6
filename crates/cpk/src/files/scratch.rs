//! Temporary folders, none of which outlives cpk, and whether there is room in them.

use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// With less room than this, the temporary folder counts as full.
pub(crate) const LEAST_ROOM: usize = 16 << 10;

struct Scratch {
    /// The process's own folder in the system's, and a file in it that tests for room.
    own: Option<(PathBuf, File)>,
    folders: Vec<PathBuf>,
    /// Why there was no room, for each time that there was none.
    shortages: Vec<String>,
}

fn scratch() -> MutexGuard<'static, Scratch> {
    static SCRATCH: Mutex<Scratch> =
        Mutex::new(Scratch { own: None, folders: Vec::new(), shortages: Vec::new() });
    SCRATCH.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scratch {
    fn folder_in(&mut self, parent: &Path) -> io::Result<PathBuf> {
        let folder = tempfile::Builder::new().prefix("cpk-").tempdir_in(parent)?.keep();
        self.folders.push(folder.clone());
        Ok(folder)
    }

    fn own(&mut self) -> io::Result<&mut (PathBuf, File)> {
        let own = match self.own.take() {
            Some(own) => own,
            None => {
                let folder = self.folder_in(&std::env::temp_dir())?;
                let probe = tempfile::tempfile_in(&folder)?;
                (folder, probe)
            }
        };
        Ok(self.own.insert(own))
    }

    fn look_for_shortage(&mut self) {
        let Some((_, probe)) = &mut self.own else { return };
        let written = probe.rewind().and_then(|()| probe.write_all(&[1; LEAST_ROOM]));
        let freed = probe.set_len(0);
        self.shortages.extend(written.and(freed).err().map(|error| error.to_string()));
    }
}

/// A new file in the system's temporary folder.
pub(crate) fn file() -> Result<tempfile::NamedTempFile> {
    let folder = scratch().own().map(|(folder, _)| folder.clone());
    folder.and_then(tempfile::NamedTempFile::new_in).with_context(cannot_write)
}

pub(crate) fn cannot_write() -> String {
    format!("cannot write in the temporary folder {}", std::env::temp_dir().display())
}

/// A new folder, which is removed with this.
#[derive(Debug)]
pub(crate) struct Folder(PathBuf);

impl Folder {
    /// In the system's temporary folder.
    pub(crate) fn new() -> Result<Self> {
        let mut scratch = scratch();
        let parent = scratch.own().map(|(folder, _)| folder.clone());
        parent.and_then(|parent| scratch.folder_in(&parent)).map(Self).with_context(cannot_write)
    }

    pub(crate) fn inside(parent: &Path) -> Result<Self> {
        let folder = scratch().folder_in(parent);
        folder.map(Self).with_context(|| format!("cannot write in {}", parent.display()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let mut scratch = scratch();
        scratch.look_for_shortage();
        let _ = fs::remove_dir_all(&self.0);
        scratch.folders.retain(|folder| *folder != self.0);
    }
}

/// Does `work`, and fails if the temporary folder was full at any time meanwhile. A program may
/// hide a failed write, and its output is then cut through no fault of its own.
pub(crate) fn with_room<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let known = scratch().shortages.len();
    let result = work();
    let mut scratch = scratch();
    scratch.look_for_shortage();
    match scratch.shortages.get(known) {
        Some(shortage) => bail!("{}: {shortage}", cannot_write()),
        None => result,
    }
}

/// To be called before a large file is removed, which would hide a shortage from [`with_room`].
pub(crate) fn before_freeing() {
    scratch().look_for_shortage();
}

pub(super) fn remove_all() {
    let mut scratch = scratch();
    scratch.own = None;
    for folder in &scratch.folders {
        // Another thread may still add the file that it has just named.
        let _ = fs::remove_dir_all(folder).or_else(|_| fs::remove_dir_all(folder));
    }
    std::mem::forget(scratch);
}
