//! Fetching and building crates before any problem needs them.

use super::as_judge::JudgeBuild;
use super::build::build_selection;
use super::names::Offer;
use super::stand_in::StandIn;
use super::way::Way;
use anyhow::{Result, ensure};
use serde_json::{Map, json};

impl JudgeBuild<'_> {
    /// Whether it is one of the workspace's own libraries.
    pub(crate) fn is_own(&self, offer: &Offer) -> bool {
        self.project.libraries().any(|it| it.package == offer.package)
    }

    /// Builds one crate for `cpk test`, for `--checked` and for the check of a bundle. Crates that
    /// cargo builds together share features, so it gets the `company` that it has in a problem.
    pub(crate) fn prepare(&self, offer: &Offer, company: Option<&Offer>) -> Result<()> {
        let (project, root) = (self.project, &self.project.root);
        let mut ways = vec![Way::Plain, Way::Checked];
        // An old cargo cannot share what it has built between target folders.
        if project.build_folder.is_none() {
            ways.extend([Way::OverflowChecks, Way::Debug]);
        }
        if self.is_own(offer) {
            let selection = [format!("--package={}", offer.package), "--lib".into()];
            return ways.into_iter().try_for_each(|way| {
                let errors =
                    build_selection(root, &way.cargo(root, &[])?, &selection)?.shared_errors;
                ensure!(errors.text().is_empty(), "{}", errors.text().trim_end());
                Ok(())
            });
        }
        let package = self.like_a_member(company.into_iter().chain([offer]))?;
        for way in ways {
            package.run(&way.in_folders_of(project, way.cargo(root, &[])?), &["build"])?;
        }
        self.crate_options(&self.judge.crate_name(&offer.package).into_iter().collect()).map(drop)
    }

    /// Downloads crates that a problem lists, though it may never build them.
    pub(crate) fn fetch<'a>(&self, offers: impl Iterator<Item = &'a Offer>) -> Result<()> {
        let package = self.like_a_member(offers)?;
        package.run(&package.apart(self.project.cargo.clone()), &["fetch"]).map(drop)
    }

    /// A package whose dependencies cargo chooses and compiles as it does a member's.
    fn like_a_member<'a>(&self, offers: impl Iterator<Item = &'a Offer>) -> Result<StandIn> {
        let entries = offers.map(|it| (it.package.clone(), it.entry.clone()));
        let mut tables = json!({ "dependencies": Map::from_iter(entries) });
        let root = &self.project.root.tables;
        if root["profile"].is_object() {
            tables["profile"] = root["profile"].clone();
        }
        if let Some(resolver) = root["workspace"]["resolver"].as_str() {
            tables["package"]["resolver"] = resolver.into();
        }
        if let Some(oldest) =
            self.project.members.iter().filter_map(|it| it.rust_version.as_ref()).min()
        {
            tables["package"]["rust-version"] = oldest.to_string().into();
        }
        StandIn::inside(self.project, tables, "a new problem")
    }
}
