//! Prints what is kept of a library: its author's line breaks and spacing, indented with tabs,
//! without comments or blank lines. A module's items start at the margin, as in its file, which
//! saves a tenth of a judge's size limit.

use super::{Printer, licence};
use crate::bundle::tree::{CrateId, FileId, MacroCall, NodeId, NodeKind, SOLUTION};
use anyhow::Result;
use std::ops::Range;

/// The columns that a tab in a library's source counts for.
const TAB_WIDTH: usize = 4;

impl Printer<'_> {
    pub(crate) fn library(&mut self, krate: CrateId) -> Result<()> {
        let this = &self.tree.crates[krate];
        for line in licence::notice(&this.info)?.lines() {
            self.push(format!("// {}", line.trim()).trim_end());
            self.push("\n");
        }
        self.push(&format!("#[allow({})]\nmod {} {{", self.allowed_lints(krate), this.module_name));
        self.module_body(this.root)?;
        self.push("\n}\n");
        Ok(())
    }

    /// Unused code is expected in any library. Other warnings matter only in the user's own.
    fn allowed_lints(&self, krate: CrateId) -> String {
        let info = &self.tree.crates[krate].info;
        let mut lints = vec![if info.is_member() { "unused" } else { "warnings" }];
        let is_static_mut = |&id: &NodeId| {
            let (node, source) = (&self.tree.nodes[id], self.tree.source_of(id));
            let mut tokens =
                node.tokens.clone().filter(|_| node.krate == krate && node.children.is_empty());
            tokens.any(|at| source.has_words(at, &["static", "mut"]))
        };
        if info.edition < 2024 && self.kept.nodes.iter().any(is_static_mut) {
            lints.extend(["unknown_lints", "static_mut_refs"]);
        }
        let root = self.tree.source_of(self.tree.crates[SOLUTION].root);
        for attribute in root.attributes(0).filter(|inside| root.is_inner(inside)) {
            if matches!(root.word(attribute.start), "deny" | "forbid") {
                let denied = root.split_at_commas(root.inside(attribute.start + 1));
                lints
                    .extend(denied.iter().filter(|it| it.len() == 1).map(|it| root.word(it.start)));
            }
        }
        lints.join(", ")
    }

    /// Prints what is between a module's braces. Returns whether it has exported macros.
    fn module_body(&mut self, module: NodeId) -> Result<bool> {
        if let NodeKind::Module { file, body } = &self.tree.nodes[module].kind {
            let source = &self.tree.files[*file];
            let inner = source.attributes(body.start).filter(|it| source.is_inner(it));
            let end = inner.last().map_or(body.start, |it| it.end + 1);
            self.tokens_of(module, *file, body.start..end, 0);
        }
        self.added_uses(module).lines().for_each(|line| self.line(0, line));
        let mut exporters = Vec::new();
        for id in self.kept_children(module) {
            if self.tree.is_module(id) {
                exporters.extend(self.module(id)?.then_some(id));
            } else {
                self.item(id, 0);
            }
        }
        self.exports(module, &exporters)
    }

    /// Prints a module. Returns whether it has exported macros.
    fn module(&mut self, id: NodeId) -> Result<bool> {
        let name = self.tree.keyword(id) + 1;
        self.tokens(id, self.tree.nodes[id].tokens.start..name + 1, 0);
        self.push(" {");
        let start = self.listing.text.len();
        let has_exports = self.module_body(id)?;
        self.close(0, start);
        Ok(has_exports)
    }

    fn item(&mut self, id: NodeId, depth: usize) {
        let tree = self.tree;
        let (node, keyword) = (&tree.nodes[id], tree.keyword(id));
        match node.kind {
            NodeKind::Use => {
                let Some(statement) = self.use_statement(id) else { return };
                self.tokens(id, node.tokens.start..keyword, depth);
                if node.public {
                    self.push(" ");
                } else {
                    self.line(depth, "");
                    self.mark(id, node.file, tree.source_of(id).tokens[keyword].bytes.start);
                }
                self.push(&statement);
            }
            NodeKind::Call(MacroCall::Unfolded) => {
                self.kept_children(id).into_iter().for_each(|import| self.item(import, depth))
            }
            NodeKind::Impl(_) | NodeKind::Trait if !node.children.is_empty() => {
                let source = tree.source_of(id);
                let Some(open) = source.top_level(node.tokens.clone()).last() else { return };
                self.tokens(id, node.tokens.start..open + 1, depth);
                let start = self.listing.text.len();
                self.kept_children(id).into_iter().for_each(|member| self.item(member, depth + 1));
                self.close(depth, start);
            }
            _ => self.tokens(id, node.tokens.clone(), depth),
        }
    }

    /// Prints the `}` of a block whose contents start at `start` of the text.
    fn close(&mut self, depth: usize, start: usize) {
        if self.listing.text.len() == start { self.push("}") } else { self.line(depth, "}") }
    }

    pub(super) fn line(&mut self, depth: usize, text: &str) {
        self.push(&format!("\n{}{text}", "\t".repeat(depth)));
    }

    /// Prints tokens of the node, starting on a new line.
    pub(super) fn tokens(&mut self, node: NodeId, range: Range<usize>, depth: usize) {
        self.tokens_of(node, self.tree.nodes[node].file, range, depth);
    }

    fn tokens_of(&mut self, node: NodeId, file: FileId, range: Range<usize>, depth: usize) {
        let source = &self.tree.files[file];
        // The indentation of the source's lines that are still open, one per level.
        let mut columns: Vec<usize> = Vec::new();
        let mut previous: Option<usize> = None;
        for at in source.visible(range) {
            let bytes = source.tokens[at].bytes.clone();
            let gap = |at: usize| {
                &source.text[source.tokens[at].bytes.end..source.tokens[at + 1].bytes.start]
            };
            let breaks =
                previous.is_none_or(|previous| (previous..at).any(|it| gap(it).contains('\n')));
            if breaks {
                let indent =
                    source.line_up_to(bytes.start).chars().take_while(|c| c.is_whitespace());
                let column = indent.map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum();
                columns.retain(|&open| open < column);
                self.line(depth + columns.len(), "");
                columns.push(column);
                self.mark(node, file, bytes.start);
            } else if !gap(at - 1).is_empty() {
                self.push(" ");
            }
            self.push(self.edit(file, at).unwrap_or(source.word(at)));
            previous = Some(at);
        }
    }
}
