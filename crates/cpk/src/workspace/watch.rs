//! Waiting for files to be saved.

use super::file_name;
use anyhow::{Context, Result};
use notify::event::{EventKind, MetadataKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// An editor's save is several events; this long without one means that it is over.
const SETTLED: Duration = Duration::from_millis(100);

/// Notes every change from its start on, so a save during a run is not lost.
pub(crate) struct Watcher {
    changes: Receiver<()>,
    _source: RecommendedWatcher,
}

impl Watcher {
    /// Watches files and whole folders, which need not exist yet.
    pub(crate) fn start(paths: &[PathBuf]) -> Result<Self> {
        let (mut wanted, mut folders) = (Vec::new(), Vec::new());
        for path in paths {
            let path = std::path::absolute(path)?;
            // A file is watched through its folder, because editors replace it.
            let Some(folder) = path.ancestors().find(|folder| folder.is_dir()) else { continue };
            let real = folder.canonicalize()?;
            wanted.push(real.join(path.strip_prefix(folder)?));
            folders.push((real, folder == path));
        }
        let (sender, changes) = mpsc::channel();
        let mut source = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| concerns(&event, &wanted)) {
                let _ = sender.send(());
            }
        })
        .context("cannot watch files")?;
        for (folder, whole) in folders {
            let mode = if whole { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            source
                .watch(&folder, mode)
                .with_context(|| format!("cannot watch {}", folder.display()))?;
        }
        Ok(Self { changes, _source: source })
    }

    pub(crate) fn wait(self) -> Result<()> {
        self.changes.recv().context("the file watcher stopped")?;
        while self.changes.recv_timeout(SETTLED).is_ok() {}
        Ok(())
    }
}

fn concerns(event: &Event, wanted: &[PathBuf]) -> bool {
    let only_read = matches!(
        event.kind,
        EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(MetadataKind::AccessTime))
    );
    let is_wanted =
        |path: &Path| wanted.iter().any(|it| path.starts_with(it) || it.starts_with(path));
    let is_editors_own = |name: String| name.starts_with(['.', '#']) || name.ends_with('~');
    !only_read && event.paths.iter().any(|path| is_wanted(path) && !is_editors_own(file_name(path)))
}
