//! What each online judge compiles with: the built-in table, and the workspace's changes to it.

use super::manifest::{MANIFEST, Manifest};
use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::{Version, VersionReq};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// For a problem that names no judge, and for a lone file.
pub(crate) const DEFAULT_JUDGE: &str = "atcoder";

/// Crates of AtCoder's that a solution may name for any judge, since they can be inlined.
const INLINABLE: [&str; 3] = ["ac-library-rs", "itertools", "proconio"];

/// The keys of each judge, by its name.
type Tables = BTreeMap<String, Map<String, Value>>;

static BUILT_IN: LazyLock<Tables> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("judges.toml")).expect("the tests read the built-in file")
});

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct OnlineJudge {
    #[serde(skip)]
    pub(crate) name: String,
    /// Such as `1.89` or `1.94.1`.
    pub(crate) rustc: String,
    pub(crate) edition: u16,
    /// What it passes to `--cfg`.
    #[serde(default)]
    pub(crate) cfg: Vec<String>,
    /// Its other options for rustc, where they differ from `-C opt-level=3`.
    #[serde(default)]
    pub(crate) flags: Vec<String>,
    /// The environment variables that it sets.
    #[serde(default)]
    pub(crate) env: BTreeMap<String, String>,
    #[serde(default)]
    pub(crate) system: System,
    pub(crate) source_limit_bytes: Option<usize>,
    /// Absent if only the memory limit bounds the stack, or if it is not known.
    pub(crate) stack_mib: Option<u32>,
    /// By package name.
    #[serde(default)]
    pub(crate) crates: BTreeMap<String, JudgeCrate>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum System {
    #[default]
    Linux,
    Windows,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { version = \"1.2.3\" }")]
pub(crate) struct JudgeCrate {
    /// Such as `0.9.2`, or `0.9` if only that much is known.
    pub(super) version: Option<String>,
    #[serde(default)]
    features: Vec<String>,
    /// The name that code uses, if it is not the package's.
    lib: Option<String>,
}

impl JudgeCrate {
    fn requirement(&self) -> String {
        self.version.as_ref().map_or("*".into(), |version| format!("={version}"))
    }

    /// Whether it may be a version that a manifest with this `requirement` accepts.
    pub(super) fn may_match(&self, requirement: &str) -> bool {
        // Of `0.9`, the judge is taken to have the newest.
        let parse = |it: &String| Version::parse(it).or(Version::parse(&format!("{it}.999"))).ok();
        let both = VersionReq::parse(requirement).ok().zip(self.version.as_ref().and_then(parse));
        both.is_none_or(|(requirement, version)| requirement.matches(&version))
    }

    /// As an entry of a manifest's `[dependencies]`.
    pub(super) fn entry(&self) -> Value {
        json!({ "version": self.requirement(), "features": self.features })
    }

    /// The name that code uses for it, as `package`.
    pub(super) fn crate_name(&self, package: &str) -> String {
        self.lib.clone().unwrap_or_else(|| package.replace('-', "_"))
    }
}

impl OnlineJudge {
    /// The judge of this name; the error lists those there are.
    pub(crate) fn find(root: Option<&Manifest>, name: &str) -> Result<Self> {
        let mut judges = Self::all(root)?;
        judges.remove(name).with_context(|| {
            let names: Vec<_> = judges.into_keys().collect();
            format!("there is no judge {name:?}; the judges are {}", names.join(", "))
        })
    }

    /// All judges by name. Each key under `[workspace.metadata.cpk.judges.NAME]` in a workspace's
    /// `root` replaces that of the built-in judge, if there is one.
    pub(super) fn all(root: Option<&Manifest>) -> Result<BTreeMap<String, Self>> {
        let path = root.map_or(MANIFEST.into(), |it| it.folder.join(MANIFEST));
        let place =
            |name| format!("in [workspace.metadata.cpk.judges{name}] of {}", path.display());
        let mut tables = BUILT_IN.clone();
        if let Some(own) = root.and_then(|it| it.tables.pointer("/workspace/metadata/cpk/judges")) {
            for (name, keys) in Tables::deserialize(own).with_context(|| place(String::new()))? {
                tables.entry(name).or_default().extend(keys);
            }
        }
        let judges = tables.into_iter().map(|(name, table)| {
            let judge = Self::read(&name, table.into());
            Ok((name.clone(), judge.with_context(|| place(format!(".{name}")))?))
        });
        judges.collect()
    }

    /// The crates that any solution may name, at AtCoder's versions.
    pub(super) fn inlinable() -> impl Iterator<Item = (&'static String, &'static JudgeCrate)> {
        static ATCODER: LazyLock<Result<OnlineJudge>> =
            LazyLock::new(|| OnlineJudge::find(None, "atcoder"));
        ATCODER.iter().flat_map(|it| &it.crates).filter(|it| INLINABLE.contains(&it.0.as_str()))
    }

    /// The name under which the judge's programs use `package`, if the judge has it.
    pub(super) fn crate_name(&self, package: &str) -> Option<String> {
        Some(self.crates.get(package)?.crate_name(package))
    }

    /// The names under which its programs use its crates.
    pub(crate) fn crate_names(&self) -> impl Iterator<Item = String> {
        self.crates.iter().map(|(package, it)| it.crate_name(package))
    }

    fn read(name: &str, table: Value) -> Result<Self> {
        let judge = Self { name: name.into(), ..serde_json::from_value(table)? };
        let parts: Vec<_> = judge.rustc.split('.').map(str::parse::<u16>).collect();
        ensure!(
            matches!(parts[..], [Ok(_), Ok(_)] | [Ok(_), Ok(_), Ok(_)]),
            "`rustc` is {:?}, not a version such as \"1.89\"",
            judge.rustc
        );
        let edition = judge.edition;
        ensure!(
            [2018, 2021, 2024].contains(&edition),
            "`edition` is {edition}, not 2018, 2021 or 2024"
        );
        ensure!(judge.stack_mib != Some(0), "`stack-mib` is 0");
        for name in judge.env.keys() {
            ensure!(!name.is_empty() && !name.contains('='), "{name:?} is no variable's name");
        }
        for (package, it) in &judge.crates {
            VersionReq::parse(&it.requirement())
                .with_context(|| format!("{package} has no version such as \"1.2.3\""))?;
        }
        Ok(judge)
    }
}
