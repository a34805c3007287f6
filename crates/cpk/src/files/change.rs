//! The one way in which cpk writes the user's files.

use super::BOM;
use crate::os;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::NamedTempFile;

/// Some writes that happen all or not at all.
///
/// Each file appears whole, by a rename. Unless the change is [finished](Self::finish), an error
/// or Ctrl-C takes every step back. A process has one change at a time.
pub(crate) struct Change {
    folder: PathBuf,
    _lock: Option<File>,
    _turn: MutexGuard<'static, ()>,
}

/// How to take one step back.
enum Undo {
    RemoveFile(PathBuf),
    RemoveEmptyFolder(PathBuf),
    RemoveTree(PathBuf),
    Restore(PathBuf, Vec<u8>),
}

/// The steps of the current change. Its lock is held during a step, so Ctrl-C never cuts one.
fn steps() -> MutexGuard<'static, Vec<Undo>> {
    static STEPS: Mutex<Vec<Undo>> = Mutex::new(Vec::new());
    STEPS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Change {
    /// Makes `folder` if need be, and waits until no other cpk is changing it. Read what the change
    /// depends on after this.
    pub(crate) fn begin(folder: &Path) -> Result<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut change = Self { folder: folder.into(), _lock: None, _turn: turn };
        change.create_folder(folder)?;
        // Some network file systems have no locks. Even there, no file is overwritten by a new one.
        change._lock = os::lock_folder(folder).ok();
        Ok(change)
    }

    pub(crate) fn finish(self) {
        steps().clear();
    }

    pub(crate) fn take_back_last(&self) {
        let mut steps = steps();
        take_back(&mut Vec::from_iter(steps.pop()));
    }

    /// Makes a folder, and those above it, unless it exists.
    pub(crate) fn create_folder(&self, path: &Path) -> Result<()> {
        step(path, |steps| make_folders(path, steps))
    }

    /// Writes a file that must not exist yet.
    pub(crate) fn create(&self, path: &Path, content: impl Read) -> Result<()> {
        step(path, |steps| {
            make_folders(folder_of(path), steps)?;
            written_beside(path, content)?.persist_noclobber(path)?;
            steps.push(Undo::RemoveFile(path.into()));
            Ok(())
        })
    }

    /// Makes a folder that must not exist yet, with these files. No one sees it half made.
    pub(crate) fn create_tree(&self, path: &Path, files: &[(String, String)]) -> Result<()> {
        step(path, |steps| {
            let stage = tempfile::Builder::new().prefix(".cpk-new-").tempdir_in(&self.folder)?;
            let tree = stage.path().join("tree");
            for (name, text) in files {
                fs::create_dir_all(folder_of(&tree.join(name)))?;
                fs::write(tree.join(name), text)?;
            }
            make_folders(folder_of(path), steps)?;
            fs::rename(tree, path)?;
            steps.push(Undo::RemoveTree(path.into()));
            Ok(())
        })
    }

    /// Writes a file that may exist. It keeps its symbolic links, its mode and its owner. A hard link
    /// keeps the old content, since that may be something else of the user's.
    pub(crate) fn replace(&self, path: &Path, content: &[u8]) -> Result<()> {
        self.write(path, content, swap)
    }

    fn write(
        &self,
        path: &Path,
        content: &[u8],
        put: fn(&Path, &[u8]) -> io::Result<()>,
    ) -> Result<()> {
        let real = behind_links(path);
        if !real.exists() && !real.is_symlink() {
            return self.create(&real, content);
        }
        step(path, |steps| {
            let old = fs::read(&real)?;
            if old != content {
                put(&real, content)?;
                steps.push(Undo::Restore(real, old));
            }
            Ok(())
        })
    }

    /// [`Self::replace`] for a new version of the same thing, which its hard links get too.
    pub(crate) fn update(&self, path: &Path, content: &[u8]) -> Result<()> {
        self.write(path, content, overwrite)
    }

    /// [`Self::update`] for a text from [`super::read`]: the file keeps its BOM and its line ends.
    pub(crate) fn edit(&self, path: &Path, text: &str) -> Result<()> {
        let old = fs::read_to_string(path).unwrap_or_default();
        let bom = if old.starts_with(BOM) { BOM } else { "" };
        let text = if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text.into() };
        self.update(path, format!("{bom}{text}").as_bytes())
    }

    pub(crate) fn remove(&self, path: &Path) -> Result<()> {
        step(path, |steps| {
            let old = fs::read(path)?;
            fs::remove_file(path)?;
            steps.push(Undo::Restore(path.into(), old));
            Ok(())
        })
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        take_back(&mut steps());
    }
}

pub(super) fn take_back_all() {
    let mut steps = steps();
    take_back(&mut steps);
    std::mem::forget(steps);
}

/// The last step first, so that a full disk has its room back when an old text needs it.
fn take_back(steps: &mut Vec<Undo>) {
    while let Some(step) = steps.pop() {
        let _ = match step {
            Undo::RemoveFile(path) => fs::remove_file(path),
            Undo::RemoveEmptyFolder(path) => fs::remove_dir(path),
            Undo::RemoveTree(path) => fs::remove_dir_all(path),
            Undo::Restore(path, old) if path.exists() => overwrite(&path, &old),
            Undo::Restore(path, old) => fs::write(path, old),
        };
    }
}

fn step(path: &Path, work: impl FnOnce(&mut Vec<Undo>) -> io::Result<()>) -> Result<()> {
    work(&mut steps()).with_context(|| format!("cannot write {}", path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn make_folders(path: &Path, steps: &mut Vec<Undo>) -> io::Result<()> {
    let missing = path.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists());
    let missing: Vec<_> = missing.map(|it| Undo::RemoveEmptyFolder(it.into())).collect();
    steps.extend(missing.into_iter().rev());
    fs::create_dir_all(path)
}

/// The file that a link leads to, which need not exist.
fn behind_links(path: &Path) -> PathBuf {
    /// More links than a system follows; only a loop has so many.
    const MOST: usize = 64;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), next).take(MOST).last().unwrap_or_default()
}

/// A temporary file in the folder of `path`, with the mode of any new file.
fn written_beside(path: &Path, mut content: impl Read) -> io::Result<NamedTempFile> {
    let mut file = tempfile::Builder::new()
        .prefix(".cpk-")
        .make_in(folder_of(path), |path| File::create_new(path))?;
    io::copy(&mut content, file.as_file_mut())?;
    Ok(file)
}

/// [`swap`], unless that would part the file from its other names.
fn overwrite(path: &Path, content: &[u8]) -> io::Result<()> {
    if !os::has_hard_links(&fs::metadata(path)?) {
        return swap(path, content);
    }
    // A copy shows that there is room.
    drop(written_beside(path, content)?);
    let mut file = File::options().write(true).open(path)?;
    file.write_all(content)?;
    file.set_len(content.len() as u64)
}

/// Puts a new file in the place of the old one.
fn swap(path: &Path, content: &[u8]) -> io::Result<()> {
    // A rename alone would also replace a file that the user may not write.
    let old = File::options().write(true).open(path)?.metadata()?;
    let new = written_beside(path, content)?;
    os::copy_owner(&old, new.as_file());
    new.as_file().set_permissions(old.permissions())?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
