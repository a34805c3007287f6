//! Editing a problem's `Cargo.toml`, keeping the user's layout and comments.

use crate::cargo::{Offer, OnlineJudge};
use crate::files;
use crate::syntax::{CrateNames, Source, clean};
use crate::workspace::{Metadata, Workspace};
use anyhow::{Context, Result};
use std::path::Path;
use toml_edit::ser::to_document;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value, value};

const METADATA: [&str; 3] = ["package", "metadata", "cpk"];
/// rust-analyzer sees the crates in this table, and `cargo build` skips them.
const FOR_EDITORS: &str = "dev-dependencies";

pub(super) struct ManifestEditor {
    document: DocumentMut,
    /// The workspace's edition.
    shared_edition: Option<String>,
}

/// A TOML file; an empty one if it does not exist.
pub(super) fn read_toml(path: &Path) -> Result<DocumentMut> {
    let text = files::read_if_there(path)?.unwrap_or_default();
    text.parse().with_context(|| format!("cannot read {}", path.display()))
}

impl ManifestEditor {
    pub(super) fn new(workspace: &Workspace, document: DocumentMut) -> Result<Self> {
        let shared_edition = workspace.manifest()?.shared_key("edition").map(Into::into);
        Ok(Self { document, shared_edition })
    }

    /// Turns the template into the manifest of one problem.
    pub(super) fn describe(
        &mut self,
        id: &str,
        metadata: &Metadata,
        judge: &OnlineJudge,
    ) -> Result<()> {
        set(self.table(&["package"])?, "name", id);
        self.take_edition(judge)?;
        set(self.table(&["package"])?, "default-run", id);
        if metadata.compare != Metadata::default().compare {
            // The template may have a rule of its own.
            let table = self.table(&METADATA)?;
            for key in ["tolerance", "checker", "interactor"] {
                table.remove(key);
            }
        }
        // No valid limit is 0, so the limits are written even where they are the usual ones.
        let blank = Metadata { time_limit_ms: 0, memory_limit_mib: 0, ..Metadata::default() };
        self.store(&blank, metadata)
    }

    /// The judge's edition, so that what compiles here compiles there.
    pub(super) fn take_edition(&mut self, judge: &OnlineJudge) -> Result<()> {
        let edition = judge.edition.to_string();
        let is_shared = self.shared_edition.as_ref() == Some(&edition);
        let edition = if is_shared { inherited() } else { edition.into() };
        set(self.table(&["package"])?, "edition", edition);
        Ok(())
    }

    /// Writes the keys in which `new` differs from `old`.
    pub(super) fn store(&mut self, old: &Metadata, new: &Metadata) -> Result<()> {
        let (old, new) = (to_document(old)?, to_document(new)?);
        let table = self.table(&METADATA)?;
        for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
            table.remove(key);
        }
        for (key, item) in new.iter() {
            if old.get(key).map(Item::to_string) != Some(item.to_string()) {
                item.as_value().into_iter().for_each(|value| set(table, key, value.clone()));
            }
        }
        Ok(())
    }

    /// Adds those of the workspace's `offers` that `source` names. The others wait for the first
    /// build.
    pub(super) fn depend_as(&mut self, source: &str, offers: &[Offer]) -> Result<()> {
        let Ok((source, _)) = Source::lex(Path::new("the template"), clean(source)) else {
            return Ok(());
        };
        let names = CrateNames::of(&source);
        for offer in offers {
            if offer.is_shared && names.names(&offer.name) && !self.has(offer) {
                self.depend_on(offer, true)?;
            }
        }
        Ok(())
    }

    /// Whether the package, or one of its dependencies for any platform, has the offer's name.
    pub(super) fn has(&self, offer: &Offer) -> bool {
        let platforms = self.document.get("target").and_then(Item::as_table_like);
        let platforms = platforms.into_iter().flat_map(TableLike::iter).map(|(_, table)| table);
        let tables =
            platforms.chain([self.document.as_item()]).filter_map(|it| it.get("dependencies"));
        let entries = tables.filter_map(Item::as_table_like).flat_map(TableLike::iter);
        let names = entries
            .flat_map(|(key, entry)| [Some(key), entry.get("package").and_then(Item::as_str)]);
        let own = ["package", "lib"].map(|table| self.document.get(table)?.get("name")?.as_str());
        names
            .chain(own)
            .flatten()
            .any(|it| it == offer.package || it.replace('-', "_") == offer.name)
    }

    /// Unless `is_exact`, versions after the judge's do too.
    pub(super) fn depend_on(&mut self, offer: &Offer, is_exact: bool) -> Result<()> {
        let exact = offer.entry["version"].as_str().filter(|_| is_exact);
        let version = Value::from(exact.or(offer.version()).unwrap_or("*"));
        let features = offer.entry["features"].as_array().into_iter().flatten();
        let entry = match Array::from_iter(features.filter_map(|it| it.as_str())) {
            _ if offer.is_shared => inherited(),
            none if none.is_empty() => version,
            all => InlineTable::from_iter([("version", version), ("features", all.into())]).into(),
        };
        let dependencies = self.table(&["dependencies"])?;
        set(dependencies, &offer.package, entry);
        dependencies.sort_values();
        Ok(())
    }

    /// Lists some of `offers`, so that an editor completes their names before the code has used
    /// them.
    pub(super) fn show_to_editors(&mut self, offers: &[Offer]) -> Result<()> {
        for offer in offers {
            if offer.is_for_editors() && !self.has(offer) {
                let table = self.table(&[FOR_EDITORS])?;
                table.entry(&offer.package).or_insert(value(inherited()));
            }
        }
        // `[dependencies]` stays last, since people add a crate with `echo … >> Cargo.toml`.
        if let Some((key, built)) = self.document.remove_entry("dependencies") {
            let place = built.as_table().and_then(Table::position);
            let listed = self.document.get_mut(FOR_EDITORS).and_then(Item::as_table_mut);
            listed
                .filter(|it| it.position().is_none())
                .into_iter()
                .for_each(|it| it.set_position(place));
            self.document.insert_formatted(&key, built);
        }
        Ok(())
    }

    /// Declares `src/bin/<role>.rs`.
    pub(super) fn declare(&mut self, id: &str, role: &str) -> Result<()> {
        let mut binary = Table::new();
        set(&mut binary, "name", format!("{id}--{role}"));
        set(&mut binary, "path", format!("src/bin/{role}.rs"));
        let binaries = self.document.entry("bin").or_insert_with(toml_edit::array);
        binaries.as_array_of_tables_mut().context("write `bin` as [[bin]] tables")?.push(binary);

        let package = self.table(&["package"])?;
        let name = package.get("name").and_then(Item::as_str).unwrap_or(id).to_owned();
        package.entry("default-run").or_insert(value(name));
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

/// A comment after the old value stays.
fn set(table: &mut dyn TableLike, key: &str, to: impl Into<Value>) {
    let (item, mut to) = (table.entry(key).or_insert(Item::None), to.into());
    if let Some(old) = item.as_value() {
        *to.decor_mut() = old.decor().clone();
    }
    *item = value(to);
}

/// The value that is written `key.workspace = true`.
fn inherited() -> Value {
    let mut table = InlineTable::from_iter([("workspace", true)]);
    table.set_dotted(true);
    table.into()
}
