//! A new personal workspace.

use super::kit::{Kit, KitSources};
use super::{files, template};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

const FILES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("../../templates/workspace/manifest.toml")),
    ("README.md", include_str!("../../templates/workspace/README.md")),
    (".gitignore", include_str!("../../templates/workspace/gitignore")),
    (".gitattributes", include_str!("../../templates/workspace/gitattributes")),
    // Cargo refuses the pattern `problems/*` when it matches nothing, but a file is enough.
    ("problems/.gitkeep", ""),
    ("testcases/.gitkeep", ""),
];

/// Makes a workspace in `root`, which must be empty or absent.
pub(crate) fn init(root: &Path, sources: KitSources) -> Result<()> {
    ensure!(files::is_vacant(root)?, "{} is not empty; name a new or empty folder", root.display());
    let absolute = std::path::absolute(root)?;
    ensure!(
        !absolute.to_string_lossy().contains('['),
        "cargo finds no problems in {}, as it takes the `[` for a pattern; choose another path",
        absolute.display()
    );
    write(root, sources).inspect_err(|_| clear(root))
}

fn write(root: &Path, sources: KitSources) -> Result<()> {
    for (path, text) in FILES {
        files::create(&root.join(path), text)?;
    }
    for (name, text) in template::BUILT_IN {
        files::create(&root.join(template::FOLDER).join(name), text)?;
    }
    Kit::new(sources).install(root)
}

/// Takes back a failed attempt, so that the next one finds the folder empty.
fn clear(root: &Path) {
    for path in FILES.map(|(path, _)| path).into_iter().chain([".cpk", "crates"]) {
        let top = root.join(path.split('/').next().unwrap_or(path));
        let _ = fs::remove_dir_all(&top).or_else(|_| fs::remove_file(&top));
    }
}
