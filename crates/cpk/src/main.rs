//! The `cpk` command.

/// Included here, so that an edit to the kit does not rebuild the library.
const KIT: cpk::KitSources = include!(concat!(env!("OUT_DIR"), "/kit_sources.rs"));

fn main() -> std::process::ExitCode {
    cpk::main(KIT)
}
