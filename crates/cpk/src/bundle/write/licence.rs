//! The notice that a copy of someone else's crate must carry.

use crate::cargo::CrateInfo;
use anyhow::{Context, Result};
use std::fs;
use std::path::PathBuf;

/// Licences that ask for no notice.
const FREE_OF_NOTICE: [&str; 4] = ["0BSD", "CC0-1.0", "MIT-0", "Unlicense"];

/// For crates that name the licence but ship no copy of it.
const MIT: &str = "\
Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
associated documentation files (the \"Software\"), to deal in the Software without restriction,
including without limitation the rights to use, copy, modify, merge, publish, distribute,
sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or
substantial portions of the Software.

THE SOFTWARE IS PROVIDED \"AS IS\", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT
OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.";

/// What a clone, a submodule and a download from a registry have in their top folder.
const SIGNS_OF_A_COPY: [&str; 3] = [".git", "Cargo.toml.orig", ".cargo-checksum.json"];

/// The notice as plain text. A crate of the workspace is the user's own and needs none, unless it
/// was copied there with a licence file that asks for one.
pub(super) fn notice(info: &CrateInfo) -> Result<String> {
    let licence = info.licence.as_deref().unwrap_or("no licence stated");
    let choices: Vec<_> =
        licence.split('/').flat_map(|it| it.split(" OR ")).map(str::trim).collect();
    let offers = |name| !licence.contains(" AND ") && choices.contains(&name);
    let is_free = FREE_OF_NOTICE.into_iter().any(offers);
    let mut files = licence_files(info);
    let mut folders =
        info.folder.ancestors().take_while(|&it| Some(it) != info.workspace.as_deref());
    let is_copy = folders.any(|it| SIGNS_OF_A_COPY.iter().any(|sign| it.join(sign).exists()));
    if info.is_member() && (is_free || files.is_empty() || !is_copy) {
        return Ok(String::new());
    }
    let mut parts = vec![format!("Part of {} {} ({licence}).", info.name, info.version)];
    if is_free {
        return Ok(parts.remove(0));
    }
    let is_mit = |path: &PathBuf| {
        path.file_name().is_some_and(|name| name.to_string_lossy().to_uppercase().contains("MIT"))
    };
    if offers("MIT") && files.iter().any(is_mit) {
        files.retain(is_mit);
    }
    for file in &files {
        let text = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        parts.push(String::from_utf8_lossy(&text).replace('\r', "").trim().to_owned());
    }
    if files.is_empty() {
        parts.extend(copyright(info));
        parts.extend(offers("MIT").then(|| MIT.to_owned()));
    }
    Ok(parts.join("\n"))
}

fn licence_files(info: &CrateInfo) -> Vec<PathBuf> {
    let entries = fs::read_dir(&info.folder).into_iter().flatten().flatten();
    let is_licence = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let mut files: Vec<_> = entries.filter(is_licence).map(|entry| entry.path()).collect();
    files.extend(info.licence_file.clone());
    files.retain(|file| file.is_file());
    files.sort();
    files.dedup();
    files
}

/// The copyright lines at the top of the crate's root file, or else one made from its authors.
fn copyright(info: &CrateInfo) -> Vec<String> {
    let text = fs::read_to_string(&info.root_file).unwrap_or_default();
    let comments = text.lines().map_while(|line| line.strip_prefix("//")).map(str::trim);
    let mut lines: Vec<_> =
        comments.filter(|it| it.starts_with("Copyright")).map(String::from).collect();
    if lines.is_empty() && !info.authors.is_empty() {
        lines.push(format!("Copyright (c) {}", info.authors.join(", ")));
    }
    lines
}
