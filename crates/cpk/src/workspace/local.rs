//! `.cpk/local/`: what cpk notes as it works. Git ignores it, and it can be deleted at any time.

use super::Workspace;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

/// How a solution did in its last test on all of its cases.
#[derive(Deserialize, Serialize)]
pub(crate) struct LastResult {
    /// That of the first case that failed, if one did.
    pub(crate) verdict: String,
    pub(crate) passed: usize,
    pub(crate) cases: usize,
    /// When the test began.
    pub(crate) start: SystemTime,
}

impl Workspace {
    /// A test is worth as much if this fails, as it does in a folder that cannot be written.
    pub(crate) fn record(&self, id: &str, result: &LastResult) {
        let text = serde_json::to_string(result);
        let _ = text.map(|text| self.keep(&format!("{id}.json"), &text));
    }

    pub(crate) fn last_result(&self, id: &str) -> Option<LastResult> {
        serde_json::from_slice(&fs::read(self.local().join(format!("{id}.json"))).ok()?).ok()
    }

    /// Writes the file `name`, which appears whole, and returns its path.
    pub(crate) fn keep(&self, name: &str, text: &str) -> Result<PathBuf> {
        let (folder, path) = (self.local(), self.local().join(name));
        let write = || {
            if !folder.is_dir() {
                fs::create_dir_all(&folder)?;
                fs::write(folder.join(".gitignore"), "*\n")?;
            }
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            file.write_all(text.as_bytes())?;
            file.persist(&path).map(drop).map_err(std::io::Error::from)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    fn local(&self) -> PathBuf {
        self.root.join(".cpk").join("local")
    }
}
