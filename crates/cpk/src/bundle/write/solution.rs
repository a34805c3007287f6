//! Prints the solution as written, comments included, with its module files inlined.

use super::Printer;
use crate::bundle::tree::{CrateId, FileId, Kind, NodeId, SOLUTION};
use crate::syntax::Source;
use std::ops::Range;

/// What takes the place of some bytes of the solution.
enum Change {
    Cut,
    Text(String),
    /// The `;` of `mod name;` gives way to the module's file.
    Inline(NodeId),
}

impl Printer<'_> {
    pub fn solution(&mut self) {
        // Only a crate can have this attribute, so the bundle takes it over from a library.
        let limit = |krate: CrateId| {
            let source = self.program.source_of(self.program.crates[krate].root);
            let attribute =
                source.attributes(0).find(|it| source.word(it.start) == "recursion_limit")?;
            source.string(attribute.start + 2)?.parse::<u32>().ok()
        };
        let needed = self.kept.entrances.keys().filter_map(|&krate| limit(krate)).max();
        if let Some(needed) = needed.filter(|_| limit(SOLUTION).is_none()) {
            self.push(&format!("#![recursion_limit = \"{needed}\"]\n"));
        }
        self.module_file(self.program.crates[SOLUTION].root);
    }

    fn module_file(&mut self, module: NodeId) {
        let Kind::Module { file, .. } = self.program.nodes[module].kind else { return };
        let source = &self.program.files[file];
        let mut changes = self.changes(file);
        // Of the changes that start together, the widest comes first and overrules the others.
        changes.sort_by_key(|(bytes, change)| {
            (bytes.start, std::cmp::Reverse(bytes.end), !matches!(change, Change::Cut))
        });
        let start = self.listing.text.len();
        let mut done = 0;
        for (bytes, change) in changes {
            if bytes.start < done {
                done = done.max(bytes.end);
                continue;
            }
            self.mark(module, file, done);
            self.push(&source.text[done..bytes.start]);
            done = bytes.end;
            match change {
                Change::Cut => {}
                Change::Text(text) => self.push(&text),
                Change::Inline(child) => {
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

    fn changes(&self, file: FileId) -> Vec<(Range<usize>, Change)> {
        let (program, source) = (self.program, &self.program.files[file]);
        let cut = |bytes: &Range<usize>| (whole_lines(source, bytes.clone()), Change::Cut);
        let mut changes: Vec<_> = source.cuts.iter().map(cut).collect();
        let has_libraries = !self.kept.entrances.is_empty();
        for at in source.visible(source.all_tokens()) {
            // What the solution forbids for itself must remain possible for the library.
            let is_forbid = source.word(at) == "forbid" && source.word_back(at, 2) == "!";
            let edit = self.edit(file, at).or((is_forbid && has_libraries).then_some("deny"));
            changes
                .extend(edit.map(|it| (source.tokens[at].bytes.clone(), Change::Text(it.into()))));
        }
        for (id, node) in
            program.nodes.iter().filter(|(_, it)| it.file == file && it.parent.is_some())
        {
            let last = source.tokens[node.tokens.end - 1].bytes.clone();
            match node.kind {
                Kind::Module { file: body, .. } if body != file => {
                    changes.push((last, Change::Inline(id)))
                }
                Kind::Module { .. } => {
                    changes.push((last, Change::Text(self.added_uses(id) + "}")))
                }
                Kind::Use if self.kept.links.rewritten.contains(&id) => {
                    let from_keyword = source.bytes_of(program.keyword(id)..node.tokens.end);
                    changes.push(match self.use_statement(id) {
                        Some(text) => (from_keyword, Change::Text(text)),
                        None => cut(&source.bytes_of(node.tokens.clone())),
                    });
                }
                _ => {}
            }
        }
        changes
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
