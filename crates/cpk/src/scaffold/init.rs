//! A new personal workspace.

use super::kit::{Kit, KitSources};
use super::template;
use crate::files::{self, Change};
use anyhow::{Result, ensure};
use std::path::Path;

const KIT_STYLE: &str = include_str!("../../templates/workspace/kit-style.toml");

const FILES: [(&str, &str); 8] = [
    ("Cargo.toml", include_str!("../../templates/workspace/manifest.toml")),
    ("README.md", include_str!("../../templates/workspace/README.md")),
    (".gitignore", include_str!("../../templates/workspace/gitignore")),
    (".gitattributes", include_str!("../../templates/workspace/gitattributes")),
    // These are no part of an update, since an older workspace may have another style by now.
    ("crates/cp-jury/rustfmt.toml", KIT_STYLE),
    ("crates/cp-kit/rustfmt.toml", KIT_STYLE),
    // Cargo refuses the pattern `problems/*` when it matches nothing, but a file is enough.
    ("problems/.gitkeep", ""),
    ("testcases/.gitkeep", ""),
];

/// Makes a workspace in `root`, which must be empty or absent.
pub(crate) fn init(root: &Path, sources: KitSources) -> Result<()> {
    let absolute = std::path::absolute(root)?;
    ensure!(
        !absolute.to_string_lossy().contains('['),
        "cargo finds no problems in {}, as it takes the `[` for a pattern; choose another path",
        absolute.display()
    );
    let change = Change::begin(root)?;
    ensure!(files::is_vacant(root)?, "{} is not empty; name a new or empty folder", root.display());
    for (path, text) in FILES {
        change.create(&root.join(path), text.as_bytes())?;
    }
    for (name, text) in template::BUILT_IN {
        change.create(&root.join(template::FOLDER).join(name), text.as_bytes())?;
    }
    Kit::new(sources)?.install(&change, root)?;
    change.finish();
    Ok(())
}
