//! Options that several commands share.

use crate::judge::Limits;
use crate::workspace::{Metadata, Profile};
use clap::value_parser;
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct ProgramOptions {
    /// Use another program of the problem, such as `brute` or `wrong-xor-sum`
    #[arg(long, value_name = "NAME")]
    pub(super) solution: Option<String>,
    /// Build with overflow checks and debug assertions
    #[arg(long)]
    checked: bool,
}

impl ProgramOptions {
    pub(super) fn profile(&self) -> Profile {
        if self.checked { Profile::Checked } else { Profile::Release }
    }
}

#[derive(clap::Args)]
pub(super) struct LimitOptions {
    /// Override the problem's time limit
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Metadata::MAX_TIME_LIMIT_MS))]
    time_limit_ms: Option<u64>,
    /// Override the problem's memory limit
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Metadata::MAX_MEMORY_LIMIT_MIB))]
    memory_limit_mib: Option<u64>,
}

impl LimitOptions {
    /// As they were typed, each after a space.
    pub(super) fn as_arguments(&self) -> String {
        let time = self.time_limit_ms.map(|n| format!(" --time-limit-ms {n}"));
        let memory = self.memory_limit_mib.map(|n| format!(" --memory-limit-mib {n}"));
        time.into_iter().chain(memory).collect()
    }

    pub(super) fn apply(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time_limit_ms.map_or(limits.time, Duration::from_millis),
            memory_mib: self.memory_limit_mib.unwrap_or(limits.memory_mib),
        }
    }
}
