//! The README's recipe for pasting by hand works for every file of the kit.

use crate::support::{files, read, root};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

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
fn needed_files(kit: &Path, start: &Path) -> Result<BTreeSet<PathBuf>, String> {
    let (mut needed, mut unread) = (BTreeSet::new(), vec![start.to_path_buf()]);
    while let Some(file) = unread.pop() {
        if !needed.insert(file.clone()) {
            continue;
        }
        for line in read(&file).lines() {
            match named_file(kit, &file, line) {
                Some(named) if named.is_file() => unread.push(named),
                Some(_) => return Err(format!("`{line}` in {} names no file", file.display())),
                None => {}
            }
        }
    }
    Ok(needed)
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

fn check(program: &str) -> Result<(), String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pasting");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("main.rs"), program).unwrap();
    let output = Command::new("rustc")
        .args(["main.rs", "--edition=2021", "--emit=metadata", "-Dwarnings"])
        .arg("--error-format=short")
        .current_dir(folder)
        .output()
        .unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

/// Each file gets a program of its own: in a larger one, another file could bring in a method or
/// an `impl` that this one needs and does not name.
#[test]
fn every_file_compiles_with_just_the_files_that_its_use_lines_name() {
    let kit = root().join("crates/cp-kit/src");
    let mut sources = files(&kit);
    sources.retain(|file| !file.ends_with("mod.rs") && !file.ends_with("lib.rs"));
    assert!(!sources.is_empty());
    let failure = |file: &PathBuf| {
        let result = needed_files(&kit, file).and_then(|needed| check(&pasted(&kit, &needed)));
        Some(format!("{}: {}", file.strip_prefix(&kit).unwrap().display(), result.err()?))
    };
    let failures: Vec<String> = sources.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "cannot be pasted by hand:\n{}", failures.join("\n"));
}
