//! Prints the bundle: the solution as written, then what is kept of each library.

mod exports;
mod imports;
mod library;
mod licence;
mod solution;

use super::prune::Kept;
use super::tree::{FileId, ItemTree, NodeId};
use crate::syntax::SourcePlace;
use std::ops::Range;

/// The line that ends the solution in a bundle.
pub(super) const DIVIDER: &str = "// Library code follows, bundled by cpk.";

/// Printed text that remembers where its lines came from.
#[derive(Default)]
pub(super) struct Listing {
    pub(super) text: String,
    marks: Vec<Mark>,
}

/// From the byte `start` on, the text is a copy of the code at `place`.
struct Mark {
    start: usize,
    place: SourcePlace,
    edition: u16,
}

impl Listing {
    /// Replaces some bytes, and moves the marks after them.
    pub(super) fn replace(&mut self, bytes: Range<usize>, text: &str) {
        for mark in self.marks.iter_mut().filter(|mark| mark.start > bytes.start) {
            mark.start = mark.start.max(bytes.end) - bytes.len() + text.len();
        }
        self.text.replace_range(bytes, text);
    }

    fn mark_at(&self, byte: usize) -> Option<&Mark> {
        self.marks[..self.marks.partition_point(|mark| mark.start <= byte)].last()
    }

    /// The line that a byte of the text was copied from.
    pub(super) fn origin(&self, byte: usize) -> Option<SourcePlace> {
        let Mark { start, place, .. } = self.mark_at(byte)?;
        Some(SourcePlace {
            line: place.line + self.text.get(*start..byte)?.matches('\n').count(),
            ..place.clone()
        })
    }

    /// The edition that a byte of the text was written in.
    pub(super) fn edition(&self, byte: usize) -> Option<u16> {
        self.mark_at(byte).map(|mark| mark.edition)
    }
}

pub(super) struct Printer<'a> {
    tree: &'a ItemTree,
    kept: &'a Kept,
    pub(super) listing: Listing,
}

impl<'a> Printer<'a> {
    pub(super) fn new(tree: &'a ItemTree, kept: &'a Kept) -> Self {
        Self { tree, kept, listing: Listing::default() }
    }

    fn kept_children(&self, parent: NodeId) -> Vec<NodeId> {
        let children = self.tree.nodes[parent].children.iter().copied();
        children.filter(|id| self.kept.nodes.contains(id)).collect()
    }

    pub(super) fn push(&mut self, text: &str) {
        self.listing.text += text;
    }

    /// Notes that what follows is from `byte` of a file of `node`.
    fn mark(&mut self, node: NodeId, file: FileId, byte: usize) {
        let (tree, source) = (self.tree, &self.tree.files[file]);
        let place = match tree.nodes[node].made_by {
            Some(_) => tree.start_of(node),
            None => SourcePlace { file: source.path.clone(), line: source.line_of(byte) },
        };
        let (start, edition) = (self.listing.text.len(), tree.crate_of(node).info.edition);
        self.listing.marks.push(Mark { start, place, edition });
    }

    /// The `use` lines that the module gains in the bundle.
    fn added_uses(&self, module: NodeId) -> String {
        let lines = self.kept.links.added_uses.get(&module).into_iter().flatten();
        lines.map(|line| format!("{line}\n")).collect()
    }

    /// The text that replaces a token, if any does.
    fn edit(&self, file: FileId, at: usize) -> Option<&'a str> {
        let source = &self.tree.files[file];
        let narrows = self.kept.links.narrows_reexports
            && source.word(at) == "pub"
            && matches!(
                (source.word(at + 1), source.word(at + 2)),
                ("use", _) | ("extern", "crate")
            );
        let edit = self.kept.links.edits.get(&(file, at)).or(source.edits.get(&at));
        edit.map(String::as_str).or(narrows.then_some("pub(crate)"))
    }
}
