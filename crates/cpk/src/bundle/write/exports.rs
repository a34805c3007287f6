//! Takes the place of `#[macro_export]` in a library.
//!
//! A macro stays where it was written, since its place decides which code sees it. Each module
//! from there up ends with a module `exported_macros` that hands it on, to the library's root.

use super::Printer;
use super::imports::raw;
use crate::bundle::Unfit;
use crate::bundle::tree::NodeId;
use anyhow::{Result, bail};

impl Printer<'_> {
    /// Prints the module's `exported_macros`, if it has any, and returns whether it does.
    /// `exporters` are its child modules that have some.
    pub(super) fn exports(&mut self, module: NodeId, exporters: &[NodeId]) -> Result<bool> {
        let tree = self.tree;
        let items = self.kept_children(module).into_iter();
        let with_made = items.flat_map(|id| {
            let made =
                tree.nodes[id].children.iter().filter(|&&it| tree.nodes[it].made_by.is_some());
            made.copied().chain([id])
        });
        let macros: Vec<_> = with_made.filter(|&id| tree.is_exported_macro(id)).collect();
        if macros.is_empty() && exporters.is_empty() {
            return Ok(false);
        }
        self.line(0, "pub(crate) mod exported_macros {");
        for &id in macros.iter().chain(exporters) {
            let name = tree.nodes[id].name.as_deref().unwrap_or_default();
            for holder in [tree.written(id)].into_iter().chain(tree.nodes[id].made_by.map(|_| id)) {
                let source = tree.source_of(holder);
                let attributes = source.attributes(tree.nodes[holder].tokens.start);
                for cfg in attributes.filter(|it| source.word(it.start) == "cfg") {
                    self.tokens(holder, source.whole_attribute(cfg), 1);
                }
            }
            if tree.is_module(id) {
                self.line(1, &format!("pub(crate) use super::{}::exported_macros::*;", raw(name)));
                continue;
            }
            let hides_it = |&other: &NodeId| {
                tree.written(other) > tree.written(id)
                    && tree.is_within(other, module)
                    && !tree.is_exported_macro(other)
                    && self.kept.nodes.contains(&other)
            };
            if let Some(other) = tree.textual_macros(module, name).find(hides_it) {
                let place = tree.start_of(other);
                bail!(Unfit(format!(
                    "{place}: in a bundle this macro would hide the exported `{name}!` above it; rename one"
                )));
            }
            self.line(1, &format!("pub(crate) use {};", raw(name)));
        }
        self.line(0, "}");
        if tree.is_root(module) {
            self.line(0, "pub(crate) use self::exported_macros::*;");
        }
        Ok(true)
    }
}
