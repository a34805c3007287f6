//! Makes each page of the manual the documentation of an item, and the kit a module, so that
//! their Rust runs as doctests.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    println!("cargo::rerun-if-changed=../../docs");
    let mut pages = vec![root.join("README.md")];
    for entry in root.join("docs").read_dir()? {
        pages.push(entry?.path());
    }
    let mut items = String::new();
    for page in pages.iter().filter(|page| page.extension().is_some_and(|end| end == "md")) {
        let name = page.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_");
        items += &format!("#[doc = include_str!({page:?})]\nmod page_{name} {{}}\n");
    }

    // The glob puts each of the kit's modules where the kit's `crate::` paths look for it.
    println!("cargo::rerun-if-changed=../cp-kit/src/lib.rs");
    let kit = root.join("crates/cp-kit/src");
    let modules = fs::read_to_string(kit.join("lib.rs"))?.replace("\nmod ", "\npub mod ");
    items += &format!("#[path = {kit:?}]\nmod kit {{\n{modules}}}\nuse kit::*;\n");

    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("documented.rs"), items)
}
