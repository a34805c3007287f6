//! What each online judge compiles with: the built-in table, and the workspace's changes to it.

use super::{MANIFEST, Workspace};
use crate::files;
use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::VersionReq;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// For a problem that names no judge, and for a lone file.
pub(crate) const DEFAULT_JUDGE: &str = "atcoder";

/// Crates of AtCoder's that a solution may name for any judge, since they can be inlined.
const INLINABLE: [&str; 3] = ["ac-library-rs", "itertools", "proconio"];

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
    pub(crate) version: Option<String>,
    #[serde(default)]
    pub(crate) features: Vec<String>,
    /// The name that code uses, if it is not the package's.
    lib: Option<String>,
}

impl JudgeCrate {
    pub(crate) fn requirement(&self) -> String {
        self.version.as_ref().map_or("*".into(), |version| format!("={version}"))
    }

    /// As an entry of a manifest's `[dependencies]`.
    pub(crate) fn entry(&self) -> Value {
        json!({ "version": self.requirement(), "features": self.features })
    }

    /// The name that code uses for it, as `package`.
    pub(crate) fn crate_name(&self, package: &str) -> String {
        self.lib.clone().unwrap_or_else(|| package.replace('-', "_"))
    }
}

impl OnlineJudge {
    /// The judge of this name; the error lists those there are.
    pub(crate) fn find(workspace: Option<&Workspace>, name: &str) -> Result<Self> {
        let mut judges = Self::all(workspace)?;
        judges.remove(name).with_context(|| {
            let names: Vec<_> = judges.into_keys().collect();
            format!("there is no judge {name:?}; the judges are {}", names.join(", "))
        })
    }

    /// All judges by name. Each key under `[workspace.metadata.cpk.judges.NAME]` replaces that of
    /// the built-in judge, if there is one.
    pub(crate) fn all(workspace: Option<&Workspace>) -> Result<BTreeMap<String, Self>> {
        type Tables = BTreeMap<String, Map<String, Value>>;
        let path = workspace.map(|it| it.root.join(MANIFEST));
        let shown = path.as_deref().unwrap_or(MANIFEST.as_ref()).display();
        let place = |name: &str| format!("in [workspace.metadata.cpk.judges{name}] of {shown}");
        let mut tables: Tables = toml_edit::de::from_str(include_str!("judges.toml"))?;
        if let Some(path) = &path
            && let manifest = toml_edit::de::from_str::<Value>(&files::read(path)?)?
            && let Some(own) = manifest.pointer("/workspace/metadata/cpk/judges")
        {
            for (name, keys) in Tables::deserialize(own).with_context(|| place(""))? {
                tables.entry(name).or_default().extend(keys);
            }
        }
        let judges = tables.into_iter().map(|(name, table)| {
            let judge = Self::read(&name, table.into());
            Ok((name.clone(), judge.with_context(|| place(&format!(".{name}")))?))
        });
        judges.collect()
    }

    /// The crates that any solution may name, at AtCoder's versions.
    pub(crate) fn inlinable_crates() -> Result<BTreeMap<String, JudgeCrate>> {
        let mut crates = Self::find(None, "atcoder")?.crates;
        crates.retain(|package, _| INLINABLE.contains(&package.as_str()));
        Ok(crates)
    }

    /// The stack of a program with this memory limit.
    pub(crate) fn stack_mib_under(&self, memory_limit_mib: u64) -> u64 {
        self.stack_mib.map_or(memory_limit_mib, u64::from)
    }

    /// The name under which the judge's programs use `package`, if the judge has it.
    pub(crate) fn crate_name(&self, package: &str) -> Option<String> {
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
        for (package, it) in &judge.crates {
            VersionReq::parse(&it.requirement())
                .with_context(|| format!("{package} has no version such as \"1.2.3\""))?;
        }
        Ok(judge)
    }
}

impl Workspace {
    /// [`OnlineJudge::find`], with this workspace's changes.
    pub(crate) fn online_judge(&self, name: &str) -> Result<OnlineJudge> {
        OnlineJudge::find(Some(self), name)
    }
}
