//! Which names a problem may have.

use super::manifest::read_toml;
use crate::cargo::MANIFEST;
use crate::workspace::Workspace;
use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::fs;
use toml_edit::{Item, TableLike};

const MAX_LENGTH: usize = 64;

/// Names that Rust's own crates or cargo's build folders have, and a keyword that `syn` allows.
const RESERVED: &str = "alloc build core deps examples gen incremental proc_macro std test";

/// What a new workspace's dependencies depend on, which it has no lock file to tell yet.
const INDIRECT: &str = "cfg-if either getrandom libc ppv-lite86 proc-macro2 proconio-derive quote \
    r-efi rand_chacha rand_core syn unicode-ident wasip2 wit-bindgen zerocopy zerocopy-derive";

/// Refuses an id that cargo or some file system would refuse.
pub(super) fn check(id: &str) -> Result<()> {
    check_spelling("an id", id)?;
    let name = crate_name(id);
    let numbered =
        |device| name.strip_prefix(device).is_some_and(|n| n.len() == 1 && n.parse::<u8>().is_ok());
    let device =
        ["aux", "con", "nul", "prn"].contains(&&*name) || numbered("com") || numbered("lpt");
    let keyword = syn::parse_str::<syn::Ident>(&name).is_err();
    ensure!(
        !device && !keyword && !RESERVED.split(' ').any(|reserved| reserved == name),
        "{id:?} is reserved by Rust, cargo or Windows; try \"{id}-task\""
    );
    Ok(())
}

/// Whether `word` is spelled as an id is.
pub(crate) fn is_id(word: &str) -> bool {
    check_spelling("an id", word).is_ok()
}

/// The rules that ids and the names of programs share.
pub(super) fn check_spelling(what: &str, name: &str) -> Result<()> {
    ensure!(name.len() <= MAX_LENGTH, "{what} has at most {MAX_LENGTH} characters");
    ensure!(
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_'),
        "{name:?} is not {what}: start with a letter, and use ASCII letters, digits, `-` and `_`"
    );
    ensure!(
        !name.contains("--") && !name.ends_with('-'),
        "{name:?} is not {what}: use single hyphens, and only between words; `--` is kept for \
         joining an id to a program's name"
    );
    Ok(())
}

/// Two names clash if this is the same: rustc does not tell `-` from `_`, nor do some file
/// systems tell the cases apart.
fn crate_name(name: &str) -> String {
    name.to_ascii_lowercase().replace('-', "_")
}

/// The ASCII words of `text` in lower case, joined by hyphens and cut to `max` characters.
pub(super) fn slug(text: &str, max: usize) -> String {
    let mut slug = String::new();
    let text = text.replace(['\'', '’'], "");
    for word in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if !slug.is_empty() {
            if slug.len() + 1 + word.len() > max {
                break;
            }
            slug.push('-');
        }
        slug += &word[..word.len().min(max)].to_ascii_lowercase();
    }
    slug
}

/// The names in use in a workspace, each with what uses it.
pub(super) struct Taken(HashMap<String, String>);

impl Taken {
    pub(super) fn of(workspace: &Workspace) -> Result<Self> {
        let root = workspace.root();
        let (manifest, lock) =
            (read_toml(&root.join(MANIFEST))?, read_toml(&root.join("Cargo.lock")));
        let direct = manifest["workspace"].get("dependencies").and_then(Item::as_table_like);
        let direct = direct.into_iter().flat_map(TableLike::iter).map(|(name, _)| name);
        // A package without a source is the workspace's own, and may have been deleted since.
        let locked =
            lock.iter().flat_map(|lock| lock.get("package")?.as_array_of_tables()).flatten();
        let locked = locked.filter(|package| package.contains_key("source"));
        let locked = locked.filter_map(|package| package.get("name")?.as_str());
        let dependencies = direct.chain(locked).chain(INDIRECT.split_whitespace());
        let mut taken: HashMap<_, _> =
            dependencies.map(|name| (crate_name(name), format!("the dependency {name}"))).collect();
        for area in ["crates", "problems"] {
            for entry in fs::read_dir(root.join(area)).into_iter().flatten() {
                let name = entry?.file_name().to_string_lossy().into_owned();
                taken.insert(crate_name(&name), format!("{area}/{name}"));
            }
        }
        Ok(Self(taken))
    }

    /// What has this name already.
    pub(super) fn by(&self, id: &str) -> Option<&str> {
        self.0.get(&crate_name(id)).map(String::as_str)
    }
}
