//! Holds a bundle against the judge's size limit, and explains where the bytes come from.

use super::prune::Cause;
use super::{Bundle, Library, Unfit};
use crate::cargo::OnlineJudge;
use anyhow::{Result, bail};

impl Bundle {
    pub(crate) fn fits(&self, judge: &OnlineJudge) -> bool {
        self.check_size(judge).is_ok()
    }

    /// Fails if the judge would refuse a file of this size.
    pub(super) fn check_size(&self, judge: &OnlineJudge) -> Result<()> {
        let size = self.text().len();
        let Some(limit) = judge.source_limit_bytes.filter(|&limit| size > limit) else {
            return Ok(());
        };
        let own = size.saturating_sub(self.libraries.iter().map(|it| it.bytes).sum());
        let mut message = format!(
            "the bundle has {size} bytes, and the limit of {} is {limit}\n{own:>9} bytes: the solution",
            judge.name
        );
        for Library { package, bytes, entrance } in &self.libraries {
            message += &format!("\n{bytes:>9} bytes: {package}, for {entrance}");
        }
        let blocked = self.doubts.iter().find(|it| matches!(it.cause, Cause::BlockedCrate(_)));
        if let Some(doubt) = blocked {
            message += &format!("\nIt is also unlikely to compile:\n{}", doubt.explanation);
        }
        message += &format!(
            "\nUse less of the largest crate, or choose another judge with --judge. If the limit is \
             wrong, set `source-limit-bytes` under [workspace.metadata.cpk.judges.{}].",
            judge.name
        );
        bail!(Unfit(message))
    }
}
