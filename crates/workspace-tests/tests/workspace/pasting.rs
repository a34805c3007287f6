//! The manual's recipe for pasting by hand works for every file of the kit.

use crate::support::{files, read, root};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const MANIFEST: &str = "[workspace]
[package]
name = 'pasting'
edition = '2021'
[lints.rust]
warnings = 'deny'
[profile.dev]
incremental = false
";

/// The file that `line` of `file` names, if it is a `use super::` or a `use crate::` line.
fn named_file(kit: &Path, file: &Path, line: &str) -> Option<PathBuf> {
    let (folder, path) = match line.strip_prefix("use ")?.split_once("::")? {
        ("super", path) => (file.parent().unwrap(), path),
        ("crate", path) => (kit, path),
        _ => return None,
    };
    let mut named = folder.to_path_buf();
    for name in path.split("::") {
        named.push(name);
        if !named.is_dir() {
            break;
        }
    }
    Some(named.with_extension("rs"))
}

/// `start`, and every file that the `use` lines lead to.
fn needed_files(kit: &Path, start: &Path) -> BTreeSet<PathBuf> {
    let (mut needed, mut unread) = (BTreeSet::new(), vec![start.to_path_buf()]);
    while let Some(file) = unread.pop() {
        if !needed.insert(file.clone()) {
            continue;
        }
        for line in read(&file).lines() {
            if let Some(named) = named_file(kit, &file, line) {
                assert!(named.is_file(), "`{line}` in {} names no file", file.display());
                unread.push(named);
            }
        }
    }
    needed
}

/// A program with each file in a `pub mod` of its name, inside a `mod` of its folder's name.
fn pasted(kit: &Path, needed: &BTreeSet<PathBuf>) -> String {
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let mut modules = BTreeMap::<String, String>::new();
    for file in needed {
        let (module, text) = match file.parent().unwrap() {
            folder if folder == kit => (name(file), read(file)),
            folder => (name(folder), format!("pub mod {} {{\n{}}}\n", name(file), read(file))),
        };
        *modules.entry(module).or_default() += &text;
    }
    let wrap = |(name, text)| format!("#[allow(dead_code)]\nmod {name} {{\n{text}}}\n");
    modules.into_iter().map(wrap).collect::<String>() + "fn main() {}\n"
}

/// Cargo checks a file again if its date changes, so one that is the same is left alone.
fn write_if_changed(path: &Path, text: &str) {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::write(path, text).unwrap();
    }
}

/// Each file gets a program of its own: in a larger one, another file could bring in a method or
/// an `impl` that this one needs and does not name. Cargo checks the programs in parallel.
#[test]
fn every_file_compiles_with_just_the_files_that_its_use_lines_name() {
    let kit = root().join("crates/cp-kit/src");
    let mut sources = files(&kit);
    sources.retain(|file| !file.ends_with("mod.rs") && !file.ends_with("lib.rs"));
    assert!(!sources.is_empty());

    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pasting");
    fs::create_dir_all(&package).unwrap();
    let mut manifest = String::from(MANIFEST);
    for file in sources {
        let parts = file.strip_prefix(&kit).unwrap().with_extension("");
        let name = Vec::from_iter(parts.iter().map(|part| part.to_str().unwrap())).join("-");
        let program = pasted(&kit, &needed_files(&kit, &file));
        write_if_changed(&package.join(format!("{name}.rs")), &program);
        manifest += &format!("[[bin]]\nname = '{name}'\npath = '{name}.rs'\n");
    }
    write_if_changed(&package.join("Cargo.toml"), &manifest);
    let output = Command::new(env!("CARGO"))
        .args(["check", "--quiet", "--keep-going", "--message-format=short", "--target-dir=target"])
        .current_dir(package)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cannot be pasted by hand:\n{errors}");
}
