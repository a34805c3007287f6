//! The dependencies that cargo is asked to resolve for one solution.

use super::graph::{CrateInfo, Dependency, Graph};
use super::judges::OnlineJudge;
use super::manifest::Manifest;
use super::names::{Offer, offers};
use super::project::{Project, package_folder};
use super::stand_in::StandIn;
use crate::files;
use crate::syntax::CrateNames;
use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};
use std::path::Path;

/// Which features of the solution's package are on.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Features {
    pub(crate) named: Vec<String>,
    pub(crate) without_default: bool,
}

impl Features {
    /// The `[features]` of `package`, with these as its default.
    fn table_for(&self, package: &Manifest) -> Result<Map<String, Value>> {
        let mut table = package.tables["features"].as_object().cloned().unwrap_or_default();
        for name in self.named.iter().filter(|it| !it.contains('/')) {
            let is_optional = package.dependency_tables().any(|it| it.2[name]["optional"] == true);
            let package = package.package_name().unwrap_or_default();
            ensure!(table.contains_key(name) || is_optional, "{package} has no feature {name:?}");
        }
        let default = table.remove("default").filter(|_| !self.without_default);
        let mut on = default.and_then(|it| it.as_array().cloned()).unwrap_or_default();
        on.extend(self.named.iter().map(|name| json!(name)));
        table.extend((!on.is_empty()).then(|| ("default".into(), on.into())));
        Ok(table)
    }
}

pub(crate) struct Request<'a> {
    /// The solution's own comes first, and gives the locked versions.
    projects: Vec<&'a Project>,
    /// All that is known without cargo: the solution, and the crates that the judge has.
    known: Graph,
    /// The manifest's tables, without the crates that the judge has.
    tables: Value,
    /// The names of all packages that have been asked for.
    packages: Vec<String>,
    features: Features,
}

impl<'a> Request<'a> {
    /// For a solution that belongs to no package.
    pub(crate) fn lone(file: &Path, projects: Vec<&'a Project>, judge: &OnlineJudge) -> Self {
        let root = &projects[0].root;
        let edition =
            root.shared_key("edition").and_then(|it| it.parse().ok()).unwrap_or(judge.edition);
        let mut known = Graph::new(CrateInfo::lone(file, edition, &root.folder), judge);
        known.complaint = projects.iter().find_map(|project| project.complaint.clone());
        let (packages, features) = Default::default();
        Self { projects, known, tables: json!({}), packages, features }
    }

    /// For `file`, with all that cargo gives it in its package, named or not: a dependency may turn
    /// on another's features.
    pub(crate) fn new(
        file: &Path,
        projects: Vec<&'a Project>,
        judge: &OnlineJudge,
        features: &Features,
    ) -> Result<Self> {
        let own = projects[0];
        let mut request = Self { features: features.clone(), ..Self::lone(file, projects, judge) };
        let package = package_folder(file)
            .and_then(|it| Manifest::read(own.member_in(&it).unwrap_or(&it)).ok());
        match package.filter(|it| it.package_name().is_some()) {
            Some(package) => request.add_package(&package, &own.root)?,
            None => request.known.solution.features.extend(features.named.clone()),
        }
        Ok(request)
    }

    fn add_package(&mut self, package: &Manifest, root: &Manifest) -> Result<()> {
        self.known.solution.describe(package, root);
        let file = self.known.solution.root_file.canonicalize()?;
        let (features, shared) = (self.features.table_for(package)?, root.shared_dependencies());
        // Cargo refuses a feature whose dependency is missing, so those stay, if only for a build.
        let entries = features.values().filter_map(Value::as_array).flatten();
        let words = entries.filter_map(Value::as_str).flat_map(|it| it.split([':', '?', '/']));
        let in_features: Vec<_> = words.collect();
        for (platform, kind, table) in package.dependency_tables() {
            let is_for_code = kind == "dependencies"
                || kind == "dev-dependencies" && package.is_for_development(&file);
            for (key, entry) in package.dependencies(table, &shared) {
                let is_needed = is_for_code && !self.take_from_judge(&key, &entry);
                if is_needed || in_features.contains(&key.as_str()) {
                    self.packages.push(entry["package"].as_str().unwrap_or(&key).into());
                    let tables = match platform {
                        Some(platform) => &mut self.tables["target"][platform],
                        None => &mut self.tables,
                    };
                    tables[if is_for_code { kind } else { "build-dependencies" }][key] = entry;
                }
            }
        }
        if !features.is_empty() {
            self.tables["features"] = features.into();
        }
        if package.library().is_some_and(|(_, library)| !files::is_same(&library, &file)) {
            let Features { named, without_default } = &self.features;
            let entry = json!({ "path": package.folder.to_string_lossy(), "features": named, "default-features": !without_default });
            self.add(package.package_name().unwrap_or_default(), entry);
        }
        Ok(())
    }

    /// Adds the crates that the solution's `files` name and that its `graph` lacks. Returns whether
    /// it added any.
    pub(crate) fn add_named(&mut self, files: &[CrateNames], graph: &Graph) -> bool {
        let own = |it: &&'a Project| Offer::shared(&it.root).into_iter().chain(it.libraries());
        let offers = offers(self.projects.iter().flat_map(own).collect(), Some(&graph.judge));
        let had = &graph.solution.dependencies;
        let is_known =
            |name: &str| had.contains_key(name) || offers.iter().any(|it| it.name == name);
        let mut outside = files.iter().flat_map(CrateNames::outside_paths);
        let has_unknown_name = outside.any(|path| !is_known(path.first()));
        let before = (self.tables.clone(), self.known.solution.dependencies.len());
        for Offer { package, name, is_name_sure, entry, .. } in offers {
            let may_be_named =
                files.iter().any(|file| file.may_name(&name)) || has_unknown_name && !is_name_sure;
            if may_be_named && !matches!(had.get(&name), Some(Dependency::Library(_))) {
                self.add(&package, entry);
            }
        }
        before != (self.tables.clone(), self.known.solution.dependencies.len())
    }

    /// Asks cargo, unless the solution needs nothing but what the judge has.
    pub(crate) fn resolve(&self) -> Result<Graph> {
        let (mut graph, project) = (self.known.clone(), self.projects[0]);
        if self.tables != json!({}) {
            let solution = graph.solution.root_file.display().to_string();
            let package = StandIn::inside(project, self.tables.clone(), &solution)?;
            // Most judges run on this. Other platforms' dependencies need not be downloaded.
            let platform = "--filter-platform=x86_64-unknown-linux-gnu";
            let words = ["metadata", "--format-version=1", platform];
            let json = package.run(&package.apart(project.cargo.clone()), &words)?;
            graph.add(&serde_json::from_slice(&json)?, &self.projects)?;
        }
        let Features { named, without_default } = &self.features;
        let unasked =
            graph.solution.features.iter().filter(|it| !without_default && !named.contains(it));
        graph.default_features = unasked.cloned().collect();
        Ok(graph)
    }

    fn add(&mut self, key: &str, entry: Value) {
        let package = entry["package"].as_str().unwrap_or(key).to_owned();
        if !self.take_from_judge(key, &entry) && !self.packages.contains(&package) {
            self.tables["dependencies"][key] = entry;
            self.packages.push(package);
        }
    }

    /// Notes the dependency as provided if the judge has it, and returns whether it does. A path
    /// dependency never is, because it may differ from the judge's copy.
    fn take_from_judge(&mut self, key: &str, entry: &Value) -> bool {
        let Graph { judge, solution, other_versions, .. } = &mut self.known;
        let package = entry["package"].as_str().unwrap_or(key);
        let judges = judge.crates.get(package).filter(|_| entry["path"].is_null());
        let Some(judges) = judges else { return false };
        let real = judges.crate_name(package);
        let name = if package == key { real.clone() } else { key.replace('-', "_") };
        if let Some(wanted) = entry["version"].as_str().filter(|it| !judges.may_match(it)) {
            let has = judges.version.as_deref().unwrap_or_default();
            let text =
                format!("the manifest asks for {package} {wanted}, but {} has {has}", judge.name);
            other_versions.insert(real.clone(), text);
        }
        solution.dependencies.insert(name, Dependency::Provided(real));
        true
    }
}
