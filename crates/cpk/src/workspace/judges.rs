//! What each online judge compiles with: the built-in table, and the workspace's changes to it.

use super::{MANIFEST, Workspace, read_source};
use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// For a problem that names no judge, and for a lone file.
pub(crate) const DEFAULT_JUDGE: &str = "atcoder";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct OnlineJudge {
    #[serde(skip)]
    pub(crate) name: String,
    /// Such as `1.89` or `1.94.1`.
    pub(crate) rustc: String,
    pub(crate) edition: u16,
    pub(crate) source_limit_bytes: Option<usize>,
    /// By package name.
    #[serde(default)]
    pub(crate) crates: BTreeMap<String, JudgeCrate>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { version = \"1.2.3\" }")]
pub(crate) struct JudgeCrate {
    /// Absent if it is not known.
    pub(crate) version: Option<Version>,
    #[serde(default)]
    pub(crate) features: Vec<String>,
    /// The name that code uses, if it is not the package's.
    lib: Option<String>,
}

impl OnlineJudge {
    /// The name under which the judge's programs use `package`, if the judge has it.
    pub(crate) fn crate_name(&self, package: &str) -> Option<String> {
        let lib = self.crates.get(package)?.lib.clone();
        Some(lib.unwrap_or_else(|| package.replace('-', "_")))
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
        Ok(judge)
    }
}

impl Workspace {
    /// All judges by name. Each key under `[workspace.metadata.cpk.judges.NAME]` replaces that of
    /// the built-in judge, if there is one.
    pub(crate) fn judges(&self) -> Result<BTreeMap<String, OnlineJudge>> {
        type Tables = BTreeMap<String, Map<String, Value>>;
        let path = self.root.join(MANIFEST);
        let place =
            |name: &str| format!("in [workspace.metadata.cpk.judges{name}] of {}", path.display());
        let mut tables: Tables = toml_edit::de::from_str(include_str!("judges.toml"))?;
        let manifest: Value = toml_edit::de::from_str(&read_source(&path)?)?;
        if let Some(own) = manifest.pointer("/workspace/metadata/cpk/judges") {
            for (name, keys) in Tables::deserialize(own).with_context(|| place(""))? {
                tables.entry(name).or_default().extend(keys);
            }
        }
        let judges = tables.into_iter().map(|(name, table)| {
            let judge = OnlineJudge::read(&name, table.into());
            Ok((name.clone(), judge.with_context(|| place(&format!(".{name}")))?))
        });
        judges.collect()
    }

    /// The judge of this name; the error lists those there are.
    pub(crate) fn judge(&self, name: &str) -> Result<OnlineJudge> {
        let mut judges = self.judges()?;
        judges.remove(name).with_context(|| {
            let names: Vec<_> = judges.into_keys().collect();
            format!("there is no judge {name:?}; the judges are {}", names.join(", "))
        })
    }
}
