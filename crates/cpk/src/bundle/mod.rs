//! Making one source file of a solution and the library code that it reaches.
//!
//! [`read`] loads the crates into a tree of items, [`prune`] decides which to keep, [`write`]
//! prints them, and [`verify`] compiles the result as the judge would.

mod cargo;
mod clipboard;
mod output;
mod prune;
mod read;
mod snippet;
mod verify;
mod write;

pub(crate) use clipboard::{Copied, copy};
pub(crate) use output::OutputFile;
pub(crate) use verify::{Compiler, Verifier};

use crate::workspace::{OnlineJudge, Problem, Workspace};
use anyhow::{Context, Result, bail};
use cargo::{Cargo, folder_of};
use cargo_metadata::Dependency;
use prune::Kept;
use read::graph::{self, Graph, Solution};
use read::program::Program;
use serde_json::json;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fmt, fs, thread};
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

#[derive(Default)]
pub(crate) struct Bundle {
    listing: Listing,
    solution_bytes: usize,
    /// Every file that was read for it.
    pub(crate) sources: Vec<PathBuf>,
    libraries: Vec<Library>,
}

/// A crate that was inlined.
struct Library {
    package: String,
    bytes: usize,
    /// The line of the solution that leads to it.
    entrance: String,
}

impl Bundle {
    pub(crate) fn text(&self) -> &str {
        &self.listing.text
    }

    /// Fails if the judge would refuse a file of this size.
    pub(crate) fn check_size(&self, judge: &OnlineJudge) -> Result<()> {
        let size = self.text().len();
        let Some(limit) = judge.source_limit_bytes.filter(|&limit| size > limit) else {
            return Ok(());
        };
        let own = self.solution_bytes;
        let mut message = format!(
            "the bundle has {size} bytes, and the limit of {} is {limit}\n{own:>9} bytes: the solution",
            judge.name
        );
        for Library { package, bytes, entrance } in &self.libraries {
            message += &format!("\n{bytes:>9} bytes: {package}, for {entrance}");
        }
        bail!(Unfit(message))
    }

    /// Makes those of the replacements that are outside the solution. Returns whether any is.
    fn mend_libraries(&mut self, mut fixes: Vec<(Range<usize>, &str)>) -> bool {
        fixes.retain(|(bytes, _)| bytes.start >= self.solution_bytes);
        fixes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        fixes.dedup();
        fixes.iter().rev().for_each(|(bytes, text)| self.listing.replace(bytes.clone(), text));
        !fixes.is_empty()
    }

    /// Prints the kept libraries below what `printer` holds.
    fn finish(program: &Program, kept: &Kept, mut printer: Printer) -> Result<Self> {
        let (solution_bytes, mut libraries) = (printer.listing.text.len(), Vec::new());
        for (&krate, &(file, at)) in &kept.entrances {
            let start = printer.listing.text.len();
            printer.library(krate)?;
            libraries.push(Library {
                package: program.crates[krate].unit.name.clone(),
                bytes: printer.listing.text.len() - start,
                entrance: program.files[file].place(at),
            });
        }
        let files = program.files.iter().map(|source| source.path.clone());
        let sources = files.chain(program.included.iter().cloned()).collect();
        Ok(Self { listing: printer.listing, solution_bytes, sources, libraries })
    }
}

/// Bundles solutions of one workspace. Any number of threads may use it at once.
pub(crate) struct Bundler {
    cargo: Cargo,
}

impl Bundler {
    pub(crate) fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self { cargo: Cargo::new(workspace)? })
    }

    pub(crate) fn problem(&self, problem: &Problem, judge: &OnlineJudge) -> Result<Bundle> {
        let is_problem = |folder: &Path| same_path(folder, &problem.dir);
        let package = self.cargo.members.iter().find(|member| is_problem(folder_of(member)));
        let package =
            package.with_context(|| format!("{} is no member of the workspace", problem.id))?;
        let file = &problem.solution(None)?.source;
        self.bundle(&Solution { file, package: Some(package), extra: &[] }, judge)
    }

    /// A lone file may use every library and every shared dependency of the workspace.
    pub(crate) fn file(&self, file: &Path, judge: &OnlineJudge) -> Result<Bundle> {
        let holds_file = |folder| {
            file.canonicalize().is_ok_and(|it| it.ancestors().any(|it| same_path(it, folder)))
        };
        let packages = self.cargo.members.iter().filter(|member| holds_file(folder_of(member)));
        let package = packages.max_by_key(|member| member.manifest_path.as_str().len());
        self.bundle(&Solution { file, package, extra: &self.offered()? }, judge)
    }

    /// The crates for code outside any package.
    fn offered(&self) -> Result<Vec<Dependency>> {
        let mut offered = self.cargo.shared_dependencies()?;
        for member in self.cargo.members.iter().filter(|member| graph::library(member).is_some()) {
            if offered.iter().all(|dependency| member.name != dependency.name) {
                offered.push(
                    self.cargo.dependency(&member.name, &json!({ "path": folder_of(member) }))?,
                );
            }
        }
        Ok(offered)
    }

    /// The graph of the crates that the solution, whose text is `text` if given, seems to name.
    /// The others would cost a call of cargo, and perhaps a download.
    fn graph(&self, solution: &Solution, text: Option<&str>, judge: &OnlineJudge) -> Result<Graph> {
        let alone = Graph::new(&self.cargo, judge, solution, &|_| false)?;
        let heads = read::load(&alone, text, judge.edition)?.path_heads();
        // A crate's name is known only once its package is: `ac-library-rs` is `ac_library`.
        let letters = |name: &str| name.replace(['-', '_'], "").to_lowercase();
        let heads: Vec<_> = heads.iter().map(|head| letters(head)).collect();
        Graph::new(&self.cargo, judge, solution, &|dependency| {
            let member = dependency.path.as_ref().and_then(|it| self.cargo.member_in(it.as_ref()));
            let known =
                dependency.rename.as_ref().or(member.and_then(graph::library).map(|it| &it.name));
            let name = letters(known.unwrap_or(&dependency.name));
            let is_like =
                |head: &String| head.len() > 2 && (name.contains(head) || head.contains(&name));
            heads.contains(&name)
                || known.is_none() && (dependency.path.is_some() || heads.iter().any(is_like))
        })
    }

    fn bundle(&self, solution: &Solution, judge: &OnlineJudge) -> Result<Bundle> {
        on_large_stack(|| {
            let program = read::load(&self.graph(solution, None, judge)?, None, judge.edition)?;
            let kept = prune::prune(&program, None)?;
            let mut printer = Printer::new(&program, &kept);
            printer.solution();
            if !kept.entrances.is_empty() {
                printer.push(&format!("\n{}\n", write::DIVIDER));
            }
            Bundle::finish(&program, &kept, printer)
        })
    }
}

/// Parsing recurses as deep as the code nests. A thread of its own also frees the copy of each
/// file that `proc_macro2` keeps.
fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, work)?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn same_path(a: &Path, b: &Path) -> bool {
    a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
