//! Where `bundle` and `snippet` put their text.

use crate::bundle::{Bundle, Bundler, OutputFile};
use crate::os::clipboard;
use crate::report;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Destination {
    /// Write to FILE instead of stdout
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put it on the clipboard instead of stdout; works over SSH too
    #[arg(long)]
    copy: bool,
}

/// A destination that has been checked: writing to it destroys nothing.
pub(super) struct Delivery<'a> {
    file: Option<(&'a Path, OutputFile)>,
    copy: bool,
}

impl Destination {
    pub(super) fn prepare(&self, bundler: &Bundler, bundle: &Bundle) -> Result<Delivery<'_>> {
        let path = self.output.as_deref().filter(|&path| path != Path::new("-"));
        let file = path.map(|path| bundler.output_file(path, bundle)).transpose()?;
        Ok(Delivery { file: path.zip(file), copy: self.copy })
    }
}

impl Delivery<'_> {
    pub(super) fn deliver(self, text: &str) -> Result<()> {
        if let Some((path, file)) = &self.file {
            file.write(text)?;
            report::bundle::written(path);
        }
        if self.copy {
            report::bundle::copied(clipboard::copy(text)?)?;
        } else if self.file.is_none() {
            report::data(text.as_bytes())?;
        }
        Ok(())
    }
}
