//! Making one source file of a solution and the library code that it reaches.
//!
//! The work has these stages:
//!
//! 1. [`bundler`] has cargo resolve a graph of crates.
//! 2. [`read`] loads their files into one [`tree`] of items.
//! 3. [`resolve`] tells what the paths in that tree mean.
//! 4. [`prune`] decides which items to keep.
//! 5. [`write`] prints the solution and the kept items.
//! 6. [`verify`] compiles the result as the judge would.
//!
//! [`check`] repeats the later stages with less pruning until the bundle compiles, and then runs
//! the problem's cases.

mod bundler;
mod check;
mod output;
mod prune;
mod read;
mod resolve;
mod size;
mod snippet;
mod tree;
mod verify;
mod warnings;
mod write;

pub(crate) use bundler::{Bundler, Draft};
pub(crate) use check::{Check, Checked};
pub(crate) use output::OutputFile;

use crate::cargo::{self, Graph};
use crate::syntax::{Source, SourcePlace, SyntaxError, on_large_stack};
use anyhow::{Result, bail};
use prune::{Doubt, Kept, Pruning};
use read::Extent;
use resolve::Resolver;
use std::fmt;
use std::path::PathBuf;
use tree::ItemTree;
use write::{Listing, Printer};

/// The code cannot be submitted as it is. As a command's error, it makes the exit code 1.
#[derive(Debug)]
pub(crate) struct Unfit(pub(crate) String);

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unfit {}

impl From<SyntaxError> for Unfit {
    fn from(error: SyntaxError) -> Self {
        Self(error.0)
    }
}

/// The text of a bundle or a snippet, and what was learned while making it.
#[derive(Default)]
pub(crate) struct Bundle {
    listing: Listing,
    sources: Vec<PathBuf>,
    libraries: Vec<Library>,
    doubts: Vec<Doubt>,
    pub(crate) warnings: Vec<String>,
}

/// A crate that was inlined.
struct Library {
    package: String,
    bytes: usize,
    /// The line of the solution that leads to it.
    entrance: SourcePlace,
}

impl Bundle {
    fn pruned(graph: &Graph, pruning: Pruning) -> Result<Self> {
        on_large_stack(|| {
            let extent = if pruning == Pruning::Methods { Extent::Named } else { Extent::Whole };
            let tree = read::load(graph, None, extent)?;
            if !tree.files.values().any(has_main) {
                bail!(Unfit(format!("{} has no `fn main`", graph.solution.root_file.display())));
            }
            let kept = prune::for_solution(&Resolver::new(&tree)?, pruning)?;
            let mut printer = Printer::new(&tree, &kept);
            printer.solution();
            if !kept.entrances.is_empty() {
                printer.push(&format!("\n{}\n", write::DIVIDER));
            }
            let warnings = warnings::all(&tree, &kept, &graph.judge);
            Ok(Self { warnings, ..Self::finish(&tree, &kept, printer)? })
        })
    }

    pub(crate) fn text(&self) -> &str {
        &self.listing.text
    }

    /// Every file that was read for it.
    pub(crate) fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// The solution's line for a place that the compiled bundle reports, such as `bundle.rs:7:13`.
    /// `None` for a library's.
    pub(crate) fn own_line(&self, place: &str) -> Option<SourcePlace> {
        let place = SourcePlace::parse(place).filter(|it| it.file.ends_with(cargo::FILE))?;
        let solution = self.text().split(write::DIVIDER).next()?;
        let end = solution.match_indices('\n').nth(place.line.checked_sub(1)?)?.0;
        self.listing.origin(end)
    }

    /// Prints the kept libraries below what `printer` holds.
    fn finish(tree: &ItemTree, kept: &Kept, mut printer: Printer) -> Result<Self> {
        let mut libraries = Vec::new();
        for (&krate, entrance) in &kept.entrances {
            let start = printer.listing.text.len();
            printer.library(krate)?;
            libraries.push(Library {
                package: tree.crates[krate].info.name.clone(),
                bytes: printer.listing.text.len() - start,
                entrance: entrance.place(tree),
            });
        }
        let files = tree.files.values().map(|source| source.path.clone());
        let mut sources: Vec<_> = files.chain(tree.other_files.iter().cloned()).collect();
        sources.dedup();
        let (listing, doubts) = (printer.listing, kept.doubts.clone());
        Ok(Self { listing, sources, libraries, doubts, warnings: Vec::new() })
    }
}

/// Whether the file may define `fn main`, perhaps through a macro, or says that it needs none.
fn has_main(source: &Source) -> bool {
    source.visible(source.all_tokens()).any(|at| matches!(source.word(at), "main" | "no_main"))
}
