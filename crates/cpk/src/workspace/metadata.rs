//! `[package.metadata.cpk]` in a problem's manifest.

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

/// What a manifest says about its problem. Every key may be left out.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Metadata {
    pub(crate) title: Option<String>,
    pub(crate) url: Option<String>,
    pub(crate) judge: Option<String>,
    pub(crate) time_limit_ms: u64,
    pub(crate) memory_limit_mib: u64,
    pub(crate) compare: Compare,
    /// Present exactly when `compare` is [`Compare::Float`].
    pub(crate) tolerance: Option<f64>,
}

/// How a problem's output is judged.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Compare {
    Tokens,
    Exact,
    Float,
    Checker,
    Interactive,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            title: None,
            url: None,
            judge: None,
            time_limit_ms: 2000,
            memory_limit_mib: 1024,
            compare: Compare::Tokens,
            tolerance: None,
        }
    }
}

impl Metadata {
    /// A day.
    pub(crate) const MAX_TIME_LIMIT_MS: u64 = 86_400_000;
    /// A tebibyte.
    pub(crate) const MAX_MEMORY_LIMIT_MIB: u64 = 1 << 20;

    pub(super) fn validate(&self) -> Result<()> {
        for (key, value, most) in [
            ("time-limit-ms", self.time_limit_ms, Self::MAX_TIME_LIMIT_MS),
            ("memory-limit-mib", self.memory_limit_mib, Self::MAX_MEMORY_LIMIT_MIB),
        ] {
            ensure!((1..=most).contains(&value), "`{key}` is {value}, outside 1..={most}");
        }
        match (self.compare, self.tolerance) {
            (Compare::Float, None) => {
                bail!("compare = \"float\" needs a `tolerance`, such as 1e-6")
            }
            (Compare::Float, Some(tolerance)) => ensure!(
                tolerance.is_finite() && tolerance >= 0.0,
                "`tolerance` is {tolerance}, not a finite number of at least 0"
            ),
            (_, Some(_)) => bail!("`tolerance` needs compare = \"float\""),
            (_, None) => {}
        }
        Ok(())
    }
}
