//! Prints the bundle: the solution as written, then what is kept of each library.

mod imports;
mod library;
mod licence;
mod solution;

use super::prune::Kept;
use super::read::program::Program;
use std::ops::Range;
use std::path::PathBuf;

/// The line that ends the solution in a bundle.
pub const DIVIDER: &str = "// Library code follows, bundled by cpk.";

/// Printed text that remembers where its lines came from.
#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// From this byte of the text on, it is from this file, starting at this line.
    marks: Vec<(usize, PathBuf, usize)>,
}

impl Listing {
    /// Replaces a part of one line.
    pub fn replace(&mut self, bytes: Range<usize>, text: &str) {
        for mark in self.marks.iter_mut().filter(|mark| mark.0 > bytes.start) {
            mark.0 = mark.0.max(bytes.end) - bytes.len() + text.len();
        }
        self.text.replace_range(bytes, text);
    }

    /// The file and line that a line of the text, counted from 1, was copied from.
    pub fn origin(&self, line: usize) -> Option<String> {
        let end: usize = self.text.split_inclusive('\n').take(line).map(str::len).sum();
        let (start, file, first) = self.marks.iter().rfind(|mark| mark.0 + 1 < end)?;
        let later = self.text[*start..end - 1].matches('\n').count();
        Some(format!("{}:{}", file.display(), first + later))
    }
}

pub struct Printer<'a> {
    program: &'a Program,
    kept: &'a Kept,
    pub listing: Listing,
}

impl<'a> Printer<'a> {
    pub fn new(program: &'a Program, kept: &'a Kept) -> Self {
        Self { program, kept, listing: Listing::default() }
    }

    pub fn push(&mut self, text: &str) {
        self.listing.text += text;
    }

    fn mark(&mut self, file: usize, byte: usize) {
        let source = &self.program.files[file];
        self.listing.marks.push((
            self.listing.text.len(),
            source.path.clone(),
            source.line_of(byte),
        ));
    }

    /// The text that replaces a token, if any does.
    fn edit(&self, file: usize, at: usize) -> Option<&'a str> {
        let source = &self.program.files[file];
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
