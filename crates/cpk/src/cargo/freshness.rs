//! Whether what cargo built is made of the sources as they are now.
//!
//! Cargo goes by modification times, so it misses a file that was replaced by an older one, and a
//! namesake from another workspace that shares the target folder. So beside each artifact that cpk
//! sees compiled, it leaves a receipt: an empty file named by the digest of the artifact and its
//! sources. An artifact that cargo reuses must have one.

use super::dep_info::DepInfo;
use crate::files;
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use std::collections::HashMap;
use std::fs;
use std::hash::{BuildHasher, Hash};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const RECEIPTS: &str = ".cpk-receipts";

/// One compiled crate.
pub(super) struct CompiledCrate {
    pub(super) sources: Vec<PathBuf>,
    /// A file that differs if the compiled code does.
    product: PathBuf,
    receipts: PathBuf,
    was_reused: bool,
    /// Whether another workspace's build has taken its place since cargo ended.
    is_foreign: bool,
}

impl CompiledCrate {
    /// `copy` is that of a program's file. Relative paths start at the workspace's `root`.
    pub(super) fn of(artifact: &Artifact, copy: Option<PathBuf>, root: &Path) -> Self {
        // A library's last file is its metadata, which holds the digests of its sources.
        let file = artifact.executable.as_ref().or(artifact.filenames.last());
        let file = file.map(PathBuf::from).unwrap_or_default();
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.strip_prefix("lib").filter(|_| copy.is_none()).unwrap_or(&stem);
        // A build script has no such list of its own, and is known by its root file.
        let listed = DepInfo::read(&file.with_file_name(format!("{stem}.d"))).unwrap_or_default();

        let root_file = PathBuf::from(&artifact.target.src_path);
        let is_foreign = copy.is_some()
            && listed.files.first().is_some_and(|it| it.is_absolute())
            && !listed.files.iter().any(|it| files::is_same(it, &root_file));
        Self {
            sources: listed.files.iter().map(|it| root.join(it)).chain([root_file]).collect(),
            receipts: file.with_file_name(RECEIPTS),
            product: copy.unwrap_or(file),
            was_reused: artifact.fresh,
            is_foreign,
        }
    }

    /// Looks for the receipt, or leaves one if the build that began at `start` compiled the unit.
    /// `digests` keeps those of the files that have been read.
    pub(super) fn is_current(
        &self,
        start: SystemTime,
        digests: &mut HashMap<PathBuf, u64>,
    ) -> Result<bool> {
        if self.is_foreign || !self.product.exists() {
            return Ok(false);
        }
        let of_file = |path: &PathBuf| {
            *digests.entry(path.clone()).or_insert_with(|| digest(fs::read(path).ok()))
        };
        let all: Vec<_> = self.sources.iter().chain([&self.product]).map(of_file).collect();
        let receipt = self.receipts.join(format!("{:016x}", digest(all)));
        if self.was_reused {
            return Ok(receipt.exists());
        }
        // rustc may have read the earlier text of a file that was saved during the build.
        let was_saved =
            |source: &PathBuf| files::has_changed_since(source, start) && !is_generated(source);
        if !self.sources.iter().any(was_saved) {
            let written = fs::create_dir_all(&self.receipts).and_then(|()| fs::write(&receipt, ""));
            written.with_context(|| format!("cannot write {}", receipt.display()))?;
        }
        Ok(true)
    }
}

/// Whether a build script wrote it.
pub(super) fn is_generated(source: &Path) -> bool {
    source.ancestors().any(files::is_cache)
}

/// If a later cpk computes another digest, the only cost is one more build.
fn digest(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}
