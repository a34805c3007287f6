//! Prints the solution as written, comments included, with its module files inlined.

use super::Printer;
use crate::bundle::tree::{CrateId, FileId, NodeId, NodeKind, SOLUTION};
use crate::syntax::Source;
use std::ops::Range;

/// What takes the place of some bytes of the solution.
enum Replacement {
    Cut,
    Text(String),
    /// The `;` of `mod name;` gives way to the module's file.
    Inline(NodeId),
}

impl Printer<'_> {
    pub(crate) fn solution(&mut self) {
        // Only a crate can have this attribute, so the bundle takes it over from a library.
        let limit = |krate: CrateId| {
            let source = self.tree.source_of(self.tree.crates[krate].root);
            let attribute =
                source.attributes(0).find(|it| source.word(it.start) == "recursion_limit")?;
            source.string(attribute.start + 2)?.parse::<u32>().ok()
        };
        let needed = self.kept.entrances.keys().filter_map(|&krate| limit(krate)).max();
        if let Some(needed) = needed.filter(|_| limit(SOLUTION).is_none()) {
            self.push(&format!("#![recursion_limit = \"{needed}\"]\n"));
        }
        self.module_file(self.tree.crates[SOLUTION].root);
    }

    fn module_file(&mut self, module: NodeId) {
        let NodeKind::Module { file, .. } = self.tree.nodes[module].kind else { return };
        let source = &self.tree.files[file];
        let mut replacements = self.replacements(file);
        // Of the replacements that start together, the widest comes first and overrules the others.
        replacements.sort_by_key(|(bytes, replacement)| {
            (bytes.start, std::cmp::Reverse(bytes.end), !matches!(replacement, Replacement::Cut))
        });
        let start = self.listing.text.len();
        let mut done = 0;
        for (bytes, replacement) in replacements {
            if bytes.start < done {
                done = done.max(bytes.end);
                continue;
            }
            self.mark(module, file, done);
            self.push(&source.text[done..bytes.start]);
            done = bytes.end;
            match replacement {
                Replacement::Cut => {}
                Replacement::Text(text) => self.push(&text),
                Replacement::Inline(child) => {
                    self.push(" {\n");
                    self.module_file(child);
                    self.push("}");
                }
            }
        }
        self.mark(module, file, done);
        self.push(&source.text[done..]);
        self.listing.text.truncate(self.listing.text.trim_end().len().max(start));
        let end = self.listing.text.len();
        self.listing.marks.retain(|mark| mark.start <= end);
        self.push("\n");
        self.push(&self.added_uses(module));
    }

    fn replacements(&self, file: FileId) -> Vec<(Range<usize>, Replacement)> {
        let (tree, source) = (self.tree, &self.tree.files[file]);
        let cut = |bytes: &Range<usize>| (whole_lines(source, bytes.clone()), Replacement::Cut);
        let mut replacements: Vec<_> = source.cuts.iter().map(cut).collect();
        let has_libraries = !self.kept.entrances.is_empty();
        for at in source.visible(source.all_tokens()) {
            // What the solution forbids for itself must remain possible for the library.
            let is_forbid = source.word(at) == "forbid" && source.word_back(at, 2) == "!";
            let edit = self.edit(file, at).or((is_forbid && has_libraries).then_some("deny"));
            replacements.extend(
                edit.map(|it| (source.tokens[at].bytes.clone(), Replacement::Text(it.into()))),
            );
        }
        for (id, node) in tree.nodes.iter().filter(|(_, it)| it.file == file && it.parent.is_some())
        {
            let last = source.tokens[node.tokens.end - 1].bytes.clone();
            match node.kind {
                NodeKind::Module { file: body, .. } if body != file => {
                    replacements.push((last, Replacement::Inline(id)))
                }
                NodeKind::Module { .. } => {
                    replacements.push((last, Replacement::Text(self.added_uses(id) + "}")))
                }
                NodeKind::Use if self.kept.links.rewritten.contains(&id) => {
                    let from_keyword = source.bytes_of(tree.keyword(id)..node.tokens.end);
                    replacements.push(match self.use_statement(id) {
                        Some(text) => (from_keyword, Replacement::Text(text)),
                        None => cut(&source.bytes_of(node.tokens.clone())),
                    });
                }
                _ => {}
            }
        }
        replacements
    }
}

/// Widens a cut to whole lines, if it has them to itself.
fn whole_lines(source: &Source, bytes: Range<usize>) -> Range<usize> {
    let before = source.line_up_to(bytes.start);
    let after = source.text[bytes.end..].split_inclusive('\n').next().unwrap_or("");
    if before.trim().is_empty() && after.trim().is_empty() {
        bytes.start - before.len()..bytes.end + after.len()
    } else {
        bytes
    }
}
