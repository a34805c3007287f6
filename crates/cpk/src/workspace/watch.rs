//! Waiting for files to be saved.

use crate::files;
use anyhow::{Context, Result};
use notify::event::{EventKind, MetadataKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;

/// Notes every change from its start on, so a save during a run is not lost.
pub(crate) struct Watcher {
    source: RecommendedWatcher,
    wanted: Arc<Mutex<Vec<PathBuf>>>,
    /// The folders that `source` watches, each with whether it does so below them too.
    folders: HashMap<PathBuf, bool>,
    changes: Receiver<PathBuf>,
    start: SystemTime,
    /// Whether a file was saved after the start, and before it was added.
    has_missed_a_save: bool,
}

impl Watcher {
    /// Watches files and whole folders, which need not exist yet.
    pub(crate) fn start(paths: &[PathBuf]) -> Result<Self> {
        let (wanted, (sender, changes)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let shared = wanted.clone();
        let source = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let wanted = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let changed = event.into_iter().flat_map(|event| changed(event, &wanted));
            changed.for_each(|path| _ = sender.send(path));
        })
        .context("cannot watch files")?;
        let (folders, start) = (HashMap::new(), SystemTime::now());
        let mut watcher =
            Self { source, wanted, folders, changes, start, has_missed_a_save: false };
        paths.iter().try_for_each(|path| watcher.watch(path))?;
        Ok(watcher)
    }

    /// Watches these too, as if from the start.
    pub(crate) fn add(&mut self, paths: &[PathBuf]) -> Result<()> {
        paths.iter().try_for_each(|path| self.watch(path))?;
        // Saving a file in place does not change its folder, so each file is looked at.
        let mut entries = paths.iter().flat_map(WalkDir::new).flatten();
        self.has_missed_a_save |= entries.any(|it| files::has_changed_since(it.path(), self.start));
        Ok(())
    }

    fn watch(&mut self, path: &Path) -> Result<()> {
        // A file that is a link is saved where the link leads.
        let mut places = [std::path::absolute(path)?].into_iter().chain(path.canonicalize());
        places.try_for_each(|place| self.watch_place(&place))
    }

    fn watch_place(&mut self, path: &Path) -> Result<()> {
        // A file is watched through its folder, because editors replace it.
        let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) else { return Ok(()) };
        let (real, is_whole) = (folder.canonicalize()?, folder == path);
        let wanted = real.join(path.strip_prefix(folder)?);
        self.wanted.lock().unwrap_or_else(PoisonError::into_inner).push(wanted);
        let is_covered = real.ancestors().any(|it| self.folders.get(it) == Some(&true))
            || !is_whole && self.folders.contains_key(&real);
        if !is_covered {
            let mode =
                if is_whole { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            let watched = self.source.watch(&real, mode);
            watched.with_context(|| format!("cannot watch {}", real.display()))?;
            self.folders.insert(real, is_whole);
        }
        Ok(())
    }

    /// The paths that have changed, in order, once some have. An editor's save is several changes,
    /// and `settled` without one means that it is over.
    pub(crate) fn wait(&mut self, settled: Duration) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        if !std::mem::take(&mut self.has_missed_a_save) {
            paths.push(self.changes.recv().context("the file watcher stopped")?);
        }
        paths.extend(std::iter::from_fn(|| self.changes.recv_timeout(settled).ok()));
        Ok(paths)
    }
}

/// The `wanted` paths that `event` has changed.
fn changed(mut event: Event, wanted: &[PathBuf]) -> Vec<PathBuf> {
    let only_read = matches!(
        event.kind,
        EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(MetadataKind::AccessTime))
    );
    let is_wanted =
        |path: &Path| wanted.iter().any(|it| path.starts_with(it) || it.starts_with(path));
    let is_editors_own = |name: String| name.starts_with(['.', '#']) || name.ends_with('~');
    event.paths.retain(|path| !only_read && is_wanted(path) && !is_editors_own(files::name(path)));
    event.paths
}
