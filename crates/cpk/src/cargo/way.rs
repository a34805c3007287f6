//! The ways of building a program, and what keeps the user's cargo settings from changing them.

use super::command::Cargo;
use super::manifest::{MANIFEST, Manifest};
use super::project::Project;
use crate::files;
use anyhow::Result;
use cargo_config2::{Config, Walk};
use serde_json::Value;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// Optimised and without checks, as on a judge.
    Plain,
    /// With overflow checks and debug assertions in every crate.
    Checked,
    /// With overflow checks and line numbers in the programs' own packages. No dependency is built
    /// again.
    OverflowChecks,
    /// With debug information in the programs' own packages. No dependency is built again.
    DebugInfo,
    /// The same, and those packages are not optimised.
    Debug,
}

/// The codegen options that are the way's to decide, and never the user's flags'.
const DECIDED: [&str; 5] = ["opt-level", "overflow-checks", "debug-assertions", "panic", "strip"];

impl Way {
    /// What asks rustc for it.
    pub(super) fn rustc_options(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &[],
            Self::Checked => &["-Coverflow-checks=on", "-Cdebug-assertions=on"],
            Self::OverflowChecks => &["-Coverflow-checks=on", "-Cdebuginfo=1"],
            Self::DebugInfo => &["-Cdebuginfo=2"],
            Self::Debug => &["-Cdebuginfo=2", "-Copt-level=0"],
        }
    }

    /// The user's cargo, set to build `packages` this way in the workspace at `root`.
    pub(super) fn cargo(self, root: &Manifest, packages: &[&str]) -> Result<Cargo> {
        // Settings that cannot be read are cargo's to report.
        let texts = Walk::new(&root.folder).flat_map(|path| files::read(&path));
        let settings: Vec<Value> = texts.flat_map(|text| toml_edit::de::from_str(&text)).collect();
        let mut cargo =
            Cargo::usual(&root.folder).with_options(self.profile(root, &settings, packages));
        // Cargo lists a program's sources from this folder. A file's name keeps them absolute.
        cargo = cargo.with("CARGO_BUILD_DEP_INFO_BASEDIR", root.folder.join(MANIFEST));
        cargo = cargo.with("CARGO_BUILD_WARNINGS", "warn");
        cargo = for_this_machine(cargo.clone(), &root.folder, &settings).unwrap_or(cargo);

        match self.folder() {
            Some(_) => Ok(self.in_folders_of(&Project::at(&root.folder)?, cargo)),
            None => Ok(cargo),
        }
    }

    /// `cargo`, set to build any package where it builds the project's members this way.
    pub(super) fn in_folders_of(self, project: &Project, cargo: Cargo) -> Cargo {
        let mut target = project.target_folder.clone();
        target.extend(self.folder());
        let shared = project.build_folder.as_ref().unwrap_or(&project.target_folder);
        cargo.with("CARGO_TARGET_DIR", target).with("CARGO_BUILD_BUILD_DIR", shared)
    }

    /// Each way keeps its own programs. Those that share a profile need a target folder for that.
    fn folder(self) -> Option<&'static str> {
        match self {
            Self::Plain | Self::Checked => None,
            Self::OverflowChecks => Some("cpk-overflow"),
            Self::DebugInfo => Some("cpk-debug"),
            Self::Debug => Some("cpk-unoptimised"),
        }
    }

    /// `--config` overrules every other place that may set a profile's key.
    fn profile(self, root: &Manifest, settings: &[Value], packages: &[&str]) -> Vec<String> {
        let is_checked = self == Self::Checked;
        let name = if is_checked { "cpk-checked" } else { "release" };
        let mut options = vec![format!("--profile={name}")];
        let mut set = |key: String| options.push(format!("--config=profile.{name}.{key}"));
        if is_checked {
            set("inherits='release'".into());
        }
        // Only the workspace's own manifest may trade speed for quicker builds.
        let declared = &root.tables["profile"]["release"];
        let level = declared.get("opt-level").cloned().unwrap_or(3.into());
        set(format!("opt-level={level}"));
        set("panic='unwind'".into());
        let mut scopes = vec![String::new()];
        let overrides = settings.iter().chain([&root.tables]).map(|it| &it["profile"]["release"]);
        for (package, keys) in overrides.filter_map(|it| it["package"].as_object()).flatten() {
            scopes.push(format!("package.{package:?}."));
            if keys.get("opt-level").is_some() {
                let level = declared["package"][package].get("opt-level").unwrap_or(&level);
                set(format!("package.{package:?}.opt-level={level}"));
            }
        }
        for scope in scopes {
            set(format!("{scope}overflow-checks={is_checked}"));
            set(format!("{scope}debug-assertions={is_checked}"));
        }
        let own: &[_] = match self {
            Self::Plain | Self::Checked => &[],
            Self::OverflowChecks => &["overflow-checks=true", "debug=1", "strip=false"],
            Self::DebugInfo => &["debug=true", "strip=false"],
            Self::Debug => &["debug=true", "strip=false", "opt-level=0"],
        };
        for package in packages {
            own.iter().for_each(|key| set(format!("package.{package:?}.{key}")));
        }
        options
    }
}

/// Overrules the user's `build.target` and part of the `rustflags`. Finding this machine's name
/// takes a call of cargo, which is saved if neither is set.
fn for_this_machine(mut cargo: Cargo, folder: &Path, settings: &[Value]) -> Result<Cargo> {
    let config = Config::load_with_cwd(folder)?;
    // A file that is included is not read here, and may set a target.
    if config.build.target.is_some() || settings.iter().any(|it| !it["include"].is_null()) {
        cargo = cargo.with_options(["--target", config.host_triple()?]);
    }
    let has_flags = config.build.rustflags.is_some()
        || settings.iter().any(|it| !it["target"].is_null())
        || std::env::vars_os().any(|(name, _)| name.to_string_lossy().ends_with("_RUSTFLAGS"));
    if has_flags && let Some(all) = config.rustflags(config.host_triple()?)? {
        cargo = cargo.with("CARGO_ENCODED_RUSTFLAGS", harmless(&all.flags).join("\x1f"));
    }
    Ok(cargo)
}

/// `flags` without those that make a warning an error or set what a way decides. The others, such
/// as the choice of a linker, may be needed on this machine.
fn harmless(flags: &[String]) -> Vec<&str> {
    let (mut kept, mut rest) = (Vec::new(), flags);
    while let Some(first) = rest.first() {
        let has_value = ["-C", "--codegen", "-D", "--deny", "-F", "--forbid"].contains(&&**first);
        let option;
        (option, rest) = rest.split_at(rest.len().min(1 + usize::from(has_value)));
        let text = option.concat().replace('_', "-");
        let codegen = text.strip_prefix("-C").or(text.strip_prefix("--codegen"));
        let key = codegen.and_then(|it| it.split('=').find(|word| !word.is_empty()));
        let is_strict = ["-D", "--deny", "-F", "--forbid"].iter().any(|it| text.starts_with(it));
        if !is_strict && !key.is_some_and(|key| DECIDED.contains(&key)) {
            kept.extend(option.iter().map(String::as_str));
        }
    }
    kept
}
