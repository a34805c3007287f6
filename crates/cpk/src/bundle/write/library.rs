//! Prints what is kept of a library: its author's line breaks and spacing, indented with tabs,
//! without comments or blank lines. A module's items start at the margin, as in its file, which
//! saves a tenth of a judge's size limit.

use super::{Printer, imports, licence};
use crate::bundle::read::program::{Kind, NodeId, SOLUTION};
use anyhow::Result;
use std::ops::Range;

impl Printer<'_> {
    pub fn library(&mut self, krate: usize) -> Result<()> {
        let (program, this) = (self.program, &self.program.crates[krate]);
        for line in licence::notice(&this.unit)?.lines() {
            self.push(format!("// {}", line.trim()).trim_end());
            self.push("\n");
        }
        self.push(&format!("#[allow({})]\nmod {} {{", self.allowed_lints(krate), this.module_name));
        self.inner_attributes(this.root, 0);
        let exported: Vec<_> = this.exported.iter().filter(|&&id| self.kept.nodes[id]).collect();
        if !exported.is_empty() {
            self.line(0, "#[macro_use]");
            self.line(0, "mod exported_macros {");
            for &id in exported {
                let (node, name) = (&program.nodes[id], imports::raw(&program.nodes[id].name));
                self.tokens(node.file, node.tokens.clone(), 1);
                self.tokens(node.file, node.tokens.start..program.keyword(id), 1);
                self.line(1, &format!("pub(crate) use {name};"));
            }
            self.line(0, "}");
            self.line(0, "pub(crate) use self::exported_macros::*;");
        }
        self.children(this.root, 0);
        self.push("\n}\n");
        Ok(())
    }

    /// Unused code is expected in any library. Other warnings matter only in the user's own.
    fn allowed_lints(&self, krate: usize) -> String {
        let unit = &self.program.crates[krate].unit;
        let mut lints = vec![if unit.is_member { "unused" } else { "warnings" }];
        let files = self.program.files.iter().filter(|source| source.krate == krate);
        if unit.edition < 2024 && files.into_iter().any(|it| it.text.contains("static mut ")) {
            lints.extend(["unknown_lints", "static_mut_refs"]);
        }
        let root = self.program.source_of(self.program.crates[SOLUTION].root);
        for attribute in root.attributes(0).filter(|inside| root.word(inside.start - 2) == "!") {
            if matches!(root.word(attribute.start), "deny" | "forbid") {
                let denied = root.split_at_commas(root.inside(attribute.start + 1));
                lints
                    .extend(denied.iter().filter(|it| it.len() == 1).map(|it| root.word(it.start)));
            }
        }
        lints.join(", ")
    }

    fn children(&mut self, parent: NodeId, depth: usize) {
        let program = self.program;
        let exported = &program.crates[program.crate_of(parent)].exported;
        for &id in &program.nodes[parent].children {
            if self.kept.nodes[id] && !exported.contains(&id) {
                self.item(id, depth);
            }
        }
    }

    fn item(&mut self, id: NodeId, depth: usize) {
        let program = self.program;
        let (node, keyword) = (&program.nodes[id], program.keyword(id));
        match node.kind {
            Kind::Use => {
                let Some(statement) = self.use_statement(id) else { return };
                self.tokens(node.file, node.tokens.start..keyword, depth);
                if node.public {
                    self.push(&format!(" {statement}"));
                } else {
                    self.line(depth, &statement);
                }
            }
            Kind::Module { .. } => {
                self.tokens(node.file, node.tokens.start..keyword + 2, depth);
                self.push(" {");
                let start = self.listing.text.len();
                self.inner_attributes(id, depth);
                self.children(id, depth);
                self.close(depth, start);
            }
            Kind::Impl(_) | Kind::Trait if !node.children.is_empty() => {
                let source = program.source_of(id);
                let Some(open) = source.top_level(node.tokens.clone()).last() else { return };
                self.tokens(node.file, node.tokens.start..open + 1, depth);
                let start = self.listing.text.len();
                self.children(id, depth + 1);
                self.close(depth, start);
            }
            _ => self.tokens(node.file, node.tokens.clone(), depth),
        }
    }

    /// Prints the `}` of a block whose contents start at `start` of the text.
    fn close(&mut self, depth: usize, start: usize) {
        if self.listing.text.len() == start { self.push("}") } else { self.line(depth, "}") }
    }

    fn inner_attributes(&mut self, module: NodeId, depth: usize) {
        let Kind::Module { file, body } = &self.program.nodes[module].kind else { return };
        let source = &self.program.files[*file];
        let inner = source.attributes(body.start).filter(|it| source.word(it.start - 2) == "!");
        self.tokens(*file, body.start..inner.last().map_or(body.start, |it| it.end + 1), depth);
    }

    fn line(&mut self, depth: usize, text: &str) {
        self.push(&format!("\n{}{text}", "\t".repeat(depth)));
    }

    /// Prints tokens, starting on a new line.
    fn tokens(&mut self, file: usize, range: Range<usize>, depth: usize) {
        let source = &self.program.files[file];
        // The indentation of the source's lines that are still open, one a level.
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
                let column = indent.map(|c| if c == '\t' { 4 } else { 1 }).sum();
                columns.retain(|&open| open < column);
                self.line(depth + columns.len(), "");
                columns.push(column);
                self.mark(file, bytes.start);
            } else if !gap(at - 1).is_empty() {
                self.push(" ");
            }
            self.push(self.edit(file, at).unwrap_or(source.word(at)));
            previous = Some(at);
        }
    }
}
