//! Searching the workspace's libraries and the manual's tables of tasks.

mod items;
mod rank;
mod tasks;

pub(crate) use tasks::plain;

use crate::syntax::on_large_stack;
use crate::workspace::Workspace;
use anyhow::Result;

/// Something that a solution can use.
#[derive(Default)]
pub(crate) struct Item {
    /// Such as `cp_kit::union_find::UnionFind::merge`.
    pub(crate) path: String,
    /// Whether the path's last part is a method or a constant of the type before it.
    pub(crate) is_member: bool,
    /// Empty for an item that only the manual knows.
    pub(crate) signature: String,
    /// In Markdown.
    pub(crate) docs: String,
    pub(crate) tasks: Vec<Task>,
}

/// A row of a table "Find your task", in plain text.
#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) text: String,
    /// What to use for it.
    pub(crate) answer: String,
    pub(crate) cost: Option<String>,
}

impl Item {
    pub(crate) fn name(&self) -> &str {
        self.path.rsplit("::").next().unwrap_or_default()
    }

    fn is_module(&self) -> bool {
        self.signature.starts_with("pub mod ")
    }

    /// The path of its type, if it is a member.
    pub(crate) fn owner(&self) -> Option<&str> {
        Some(self.path.rsplit_once("::").filter(|_| self.is_member)?.0)
    }

    /// The first paragraph of its docs.
    pub(crate) fn summary(&self) -> String {
        self.docs.split("\n\n").next().unwrap_or_default().trim().replace('\n', " ")
    }
}

pub(crate) struct Index {
    pub(crate) items: Vec<Item>,
    /// A sentence on each file that could not be read.
    pub(crate) warnings: Vec<String>,
}

impl Index {
    /// `manual` has the text of each page.
    pub(crate) fn new(workspace: Option<&Workspace>, manual: &[String]) -> Result<Self> {
        let libraries = workspace.map(Workspace::libraries).transpose()?.unwrap_or_default();
        let mut index = Self { items: Vec::new(), warnings: Vec::new() };
        on_large_stack(|| {
            libraries.iter().for_each(|(name, root)| items::add_library(&mut index, name, root));
            Ok(())
        })?;
        manual.iter().for_each(|page| tasks::add_page(&mut index.items, page));
        Ok(index)
    }

    /// The items that `query` may be about, the best first.
    pub(crate) fn search(&self, query: &str) -> Vec<&Item> {
        rank::ranked(&self.items, query)
    }

    pub(crate) fn members<'a>(&'a self, owner: &'a Item) -> impl Iterator<Item = &'a Item> {
        self.items.iter().filter(|it| it.owner() == Some(&owner.path))
    }

    pub(crate) fn owner(&self, member: &Item) -> Option<&Item> {
        self.items.iter().find(|it| member.owner() == Some(&it.path))
    }
}
