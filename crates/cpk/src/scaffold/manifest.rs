//! Editing a problem's `Cargo.toml`, keeping the user's layout and comments.

use super::files;
use crate::workspace::{MANIFEST, Metadata, OnlineJudge, Workspace};
use anyhow::{Context, Result};
use std::path::Path;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value, value};

const METADATA: [&str; 3] = ["package", "metadata", "cpk"];

pub(super) struct Manifest {
    document: DocumentMut,
    /// The workspace's dependencies, and its edition.
    offered: Vec<String>,
    shared_edition: Option<String>,
}

/// A TOML file; an empty one if it does not exist.
pub(super) fn read_toml(path: &Path) -> Result<DocumentMut> {
    let text = files::read(path)?.unwrap_or_default();
    text.parse().with_context(|| format!("cannot read {}", path.display()))
}

impl Manifest {
    pub(super) fn new(workspace: &Workspace, document: DocumentMut) -> Result<Self> {
        let root = read_toml(&workspace.root().join(MANIFEST))?;
        let at = |keys: &[&str]| keys.iter().try_fold(root.as_item(), |item, key| item.get(key));
        let offered = at(&["workspace", "dependencies"]).and_then(Item::as_table_like);
        let offered = offered.into_iter().flat_map(TableLike::iter).map(|(name, _)| name.into());
        let edition = at(&["workspace", "package", "edition"]).and_then(Item::as_str);
        Ok(Self { document, offered: offered.collect(), shared_edition: edition.map(Into::into) })
    }

    /// Turns the template into the manifest of one problem.
    pub(super) fn describe(
        &mut self,
        id: &str,
        metadata: &Metadata,
        judge: &OnlineJudge,
    ) -> Result<()> {
        // The judge's edition, so that what compiles here compiles there.
        let edition = judge.edition.to_string();
        let is_shared = self.shared_edition.as_ref() == Some(&edition);
        let package = self.table(&["package"])?;
        set(package, "name", id);
        set(package, "edition", if is_shared { inherited() } else { edition.into() });
        set(package, "default-run", id);
        let table = self.table(&METADATA)?;
        for (key, text) in [("title", &metadata.title), ("url", &metadata.url)] {
            text.iter().for_each(|text| set(table, key, text));
        }
        set(table, "judge", &judge.name);
        set(table, "time-limit-ms", i64::try_from(metadata.time_limit_ms)?);
        set(table, "memory-limit-mib", i64::try_from(metadata.memory_limit_mib)?);
        self.depend_on(|name| judge.crates.contains_key(name))
    }

    /// Adds the workspace's dependencies that `source` names.
    pub(super) fn depend_as(&mut self, source: &str) -> Result<()> {
        let words: Vec<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        self.depend_on(|name| words.contains(&&*name.trim_end_matches("-rs").replace('-', "_")))
    }

    fn depend_on(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        for name in self.offered.clone().iter().filter(|name| is_wanted(name)) {
            let dependencies = self.table(&["dependencies"])?;
            if !dependencies.contains_key(name) {
                set(dependencies, name, inherited());
                dependencies.sort_values();
            }
        }
        Ok(())
    }

    /// Declares `src/bin/<role>.rs`, and has a checker or an interactor judge the problem.
    pub(super) fn declare(&mut self, id: &str, role: &str) -> Result<()> {
        let mut binary = Table::new();
        set(&mut binary, "name", format!("{id}--{role}"));
        set(&mut binary, "path", format!("src/bin/{role}.rs"));
        let binaries = self.document.entry("bin").or_insert_with(toml_edit::array);
        binaries.as_array_of_tables_mut().context("write `bin` as [[bin]] tables")?.push(binary);

        let package = self.table(&["package"])?;
        let name = package.get("name").and_then(Item::as_str).unwrap_or(id).to_owned();
        package.entry("default-run").or_insert(value(name));
        let compare = match role {
            "checker" => "checker",
            "interactor" => "interactive",
            _ => return Ok(()),
        };
        let metadata = self.table(&METADATA)?;
        set(metadata, "compare", compare);
        metadata.remove("tolerance");
        Ok(())
    }

    /// The table at `keys`, made if it is missing.
    fn table(&mut self, keys: &[&str]) -> Result<&mut dyn TableLike> {
        keys.iter().try_fold(self.document.as_table_mut() as &mut dyn TableLike, |table, key| {
            let mut empty = Table::new();
            empty.set_implicit(true);
            let inner = table.entry(key).or_insert(Item::Table(empty)).as_table_like_mut();
            inner.with_context(|| format!("`{key}` in the manifest is not a table"))
        })
    }

    pub(super) fn text(&self) -> String {
        self.document.to_string()
    }
}

fn set(table: &mut dyn TableLike, key: &str, to: impl Into<Value>) {
    *table.entry(key).or_insert(Item::None) = value(to);
}

/// The value that is written `key.workspace = true`.
fn inherited() -> Value {
    let mut table = InlineTable::from_iter([("workspace", true)]);
    table.set_dotted(true);
    table.into()
}
