//! Lists the sources of cp-kit and cp-jury, which `cpk init` hands out, and the pages of the
//! manual, which `cpk find` searches, for `main.rs` to include.
//!
//! `embedded/` holds symbolic links to them, which `cargo package` turns into real folders. Where
//! git checks a link out as a plain file, as on Windows, the originals are read instead.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Each link's name, and the folder of the repository that it leads to.
const EMBEDDED: [(&str, &str); 3] =
    [("cp-jury", "crates/cp-jury/src"), ("cp-kit", "crates/cp-kit/src"), ("docs", "docs")];

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let here = folder("CARGO_MANIFEST_DIR");
    let mut entries = Vec::new();
    println!("cargo::rerun-if-changed=build.rs");
    let embedded = if cfg!(feature = "kit-from-checkout") { &[][..] } else { &EMBEDDED };
    for (name, original) in embedded {
        let places = [here.join("embedded").join(name), here.join("../..").join(original)];
        let Some(sources) = places.iter().find(|place| place.is_dir()) else {
            return Err(io::Error::other(format!("the sources of {name} are not in {places:?}")));
        };
        list(sources, original, &mut entries)?;
    }
    entries.sort();
    fs::write(folder("OUT_DIR").join("kit_sources.rs"), format!("&[\n{}]\n", entries.concat()))
}

fn list(folder: &Path, target: &str, entries: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if path.is_dir() {
            list(&path, &format!("{target}/{name}"), entries)?;
        } else if (name.ends_with(".rs") || name.ends_with(".md")) && !name.starts_with('.') {
            entries.push(format!("(\"{target}/{name}\", include_str!({path:?})),\n"));
            // Running again rebuilds all of cpk, so it waits for a file that declares modules.
            // An edit to any other rebuilds only `main.rs`, through `include_str!`.
            if name == "lib.rs" || name == "mod.rs" {
                println!("cargo::rerun-if-changed={}", path.display());
            }
        }
    }
    Ok(())
}
